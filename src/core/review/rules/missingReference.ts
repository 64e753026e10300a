import { ID_PATTERN, instanceOfIdPath, isIdPath, PLAYER_ID, rootOfIdPath } from '../../base/ids';
import { exceedsLimits, usablePrefab } from '../../model/catalog/prefab';
import type { Doc } from '../../records/change';
import { sectionOf } from '../../records/format';
import type { Location } from '../../records/problem';
import { own } from '../../records/json';
import { idsOf, removing } from './fixes';
import { RECORD_FILES, type Finding, type Fix, type Rule } from './rule';
import type { Survey } from './survey';

const NOUNS: Readonly<Record<string, string>> = {
  entities: 'entity',
  graphNodes: 'graph node',
  layers: 'texture layer',
  editorLayers: 'editor layer',
  masks: 'mask',
  doodadGroups: 'doodad group',
  scatterRules: 'scatter rule',
  variables: 'variable',
  functions: 'function',
};

/** What is in an instance that is not expanded is unknown, and that has its own finding. */
function mayBeInInstance({ scene, catalog }: Survey, table: string, path: string): boolean {
  const level: Doc = scene.level;
  const { prefab } =
    scene.level.entities.get(instanceOfIdPath(path)!) ??
    scene.level.entities.get(rootOfIdPath(path)) ??
    {};
  const isExpanded = usablePrefab(catalog.prefabs, prefab) && !exceedsLimits(scene.expansion.size);
  return level[table].has(path) || (prefab !== undefined && !isExpanded);
}

/** A record cannot do without a required field, so then it goes as a whole. */
function removal({ kind }: Survey, at: Location): Fix {
  const required: unknown[] = sectionOf(kind.format, at.table, at.id)?.schema.required ?? [];
  return required.includes(at.path![0])
    ? removing(`Remove "${at.id}"`, { table: at.table, id: at.id })
    : removing('Remove the reference', at);
}

export const missingReference: Rule<Doc> = {
  id: 'missing-reference',
  description: 'A record names an entity, node, layer or variable that is not in the file.',
  severity: 'error',
  files: RECORD_FILES,
  check(doc, survey) {
    const findings: Finding[] = [];
    for (const { refersTo, target, at } of survey.references()) {
      const table = own(doc, refersTo);
      // The player is made when play starts, and a wire's ends are judged along with its pins.
      const isPlayer = target === PLAYER_ID && at.path!.includes('components');
      if (!table || table.has(target) || isPlayer || at.table === 'wires') continue;
      const isPath = isIdPath(target) && survey.kind.name === 'level';
      if (isPath && mayBeInInstance(survey, refersTo, target)) continue;
      const declare = {
        label: `Declare the variable "${target}"`,
        apply: (script: Doc) => ({
          ...script,
          variables: script.variables.set(target, { type: 'any' }),
        }),
      };
      findings.push({
        message: `There is no ${own(NOUNS, refersTo) ?? 'record'} "${target}".`,
        at,
        absent: isPath
          ? { table: 'entities', id: rootOfIdPath(target) }
          : { table: refersTo, id: target },
        typo: {
          word: target,
          among: idsOf(isPath ? (survey.scene.level as Doc)[refersTo] : table),
        },
        fixes:
          refersTo !== 'variables'
            ? [removal(survey, at)]
            : ID_PATTERN.test(target)
              ? [declare]
              : [],
      });
    }
    return findings;
  },
};
