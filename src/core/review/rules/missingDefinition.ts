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

const FEW_KINDS = 16;

type Use = ReferenceUse & { readonly times?: number };

/** A cell has a few kinds many times over, for which this is several times as fast as a `Set`. */
function distinct(kinds: readonly string[]): string[] {
  const found: string[] = [];
  for (let index = 0; index < kinds.length; index++) {
    let at = 0;
    while (at < found.length && found[at] !== kinds[index]) at++;
    if (at === found.length) found.push(kinds[index]);
    if (found.length > FEW_KINDS) return [...new Set(kinds)];
  }
  return found;
}

const missingKindsIn: RecordCheck<DoodadCell, Use> = ({ kinds }, at, { catalog }) =>
  distinct(kinds)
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
