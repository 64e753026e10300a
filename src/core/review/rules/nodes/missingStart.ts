import { wiresOf } from '../../../model/nodes/graph';
import type { Script } from '../../../model/nodes/nodeDoc';
import { NAMED_FILES, pathOfName } from '../../../model/references/namedFiles';
import { openLevel } from '../../../model/scripts/nodes/missions';
import { textSetting } from '../../../model/scripts/scriptNode';
import { namedEntity } from '../../../scene/level/namedEntity';
import { resolveScene } from '../../../scene/level/scene';
import { idsOf } from '../fixes';
import type { Rule } from '../rule';

export const missingStart: Rule<Script> = {
  id: 'missing-start',
  description: 'Open Level names a start that its level does not have.',
  severity: 'warning',
  files: ['script'],
  check: (script, { catalog, projectContext }) =>
    script.nodes.sorted().flatMap(([id, node]) => {
      const [name, start] = [textSetting(node, 'level'), textSetting(node, 'start')];
      if (node.type !== openLevel.type || !name || !start) return [];
      if (wiresOf(script, id, 'inputs').some(([, { input }]) => input !== 'in')) return [];
      const path = pathOfName(catalog.config, NAMED_FILES.level, name);
      const level = path && projectContext.level(path);
      if (!level || namedEntity(resolveScene(level, catalog), start)) return [];
      return {
        message: `The level "${name}" has no entity "${start}" to start at.`,
        at: { table: 'nodes', id, path: ['values', 'start'] },
        typo: { word: start, among: idsOf(level.entities) },
      };
    }),
};
