import { replaceInstances } from '../../edit/doodads/instances';
import type { DoodadCell } from '../../model/doodads/cell';
import type { DefinitionKind } from '../../model/catalog/definition';
import { findDefinition } from '../../model/catalog/catalog';
import type { Doc } from '../../records/change';
import { compareText } from '../../base/text';
import { count } from '../../base/words';
import { levelFix } from './fixes';
import type { Finding, Fix, Rule } from './rule';
import type { RecordCheck, ReferenceUse, Survey } from './survey';

type Use = ReferenceUse & { readonly times?: number };

const missingKindsIn: RecordCheck<DoodadCell, Use> = ({ kinds }, at, { catalog }) =>
  [...new Set(kinds)]
    .filter((kind) => !findDefinition(catalog, 'doodad', kind))
    .map((target) => ({
      refersTo: 'doodad',
      target,
      at: { ...at, path: [kinds.indexOf(target), 0] },
      times: kinds.filter((kind) => kind === target).length,
    }));

function missingOfKind(survey: Survey, kind: DefinitionKind, uses: readonly Use[]): Finding[] {
  const { catalog } = survey;
  const among = catalog.definitions.filter((known) => known.kind === kind).map(({ name }) => name);
  const exact = new Set(among);
  // One folder may be missed by thousands, and is reported once.
  const byName = new Map<string, { first: Use; times: number }>();
  for (const use of uses) {
    if (use.refersTo !== kind || exact.has(use.target) || findDefinition(catalog, kind, use.target))
      continue;
    const { first = use, times = 0 } = byName.get(use.target) ?? {};
    const isEarlier = use.at.table === first.at.table && compareText(use.at.id, first.at.id) < 0;
    byName.set(use.target, { first: isEarlier ? use : first, times: times + (use.times ?? 1) });
  }
  return [...byName].map(([word, { first, times }]) => {
    const usage = times > 1 ? ` It is used ${count(times, 'time')}.` : '';
    const changeAll = (name: string): Fix =>
      levelFix(`Change all to "${name}"`, (level) =>
        replaceInstances(level, catalog, { kind, name: word }, name),
      );
    return {
      message: `The project has no ${kind === 'object' ? 'Object' : kind} "${word}".${usage}`,
      at: first.at,
      typo: { word, among, fix: times > 1 && survey.kind.name === 'level' ? changeAll : undefined },
    };
  });
}

export const missingDefinition: Rule<Doc> = {
  id: 'missing-definition',
  description:
    'A doodad or Object has no folder in the project. A stand-in is shown, and its data stays.',
  severity: 'warning',
  files: ['level', 'script', 'project'],
  check(doc, survey) {
    const painted = 'doodads' in doc ? survey.each('doodads', missingKindsIn) : [];
    const uses = survey.references().concat(painted);
    return [...missingOfKind(survey, 'object', uses), ...missingOfKind(survey, 'doodad', uses)];
  },
};
