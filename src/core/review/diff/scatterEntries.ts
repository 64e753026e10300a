import { memoized } from '../../base/memo';
import { baseName } from '../../base/paths';
import { count } from '../../base/words';
import { findDefinition, type Catalog } from '../../model/catalog/catalog';
import type { Doodad } from '../../model/doodads/cell';
import type { Level } from '../../model/level/level';
import { scatterRuleName } from '../../model/level/scatterRules';
import { ScatterRule, type Erasure } from '../../model/scatter/sections';
import { applyEdits, type Edit } from '../../records/change';
import type { Json } from '../../records/json';
import { resolveScene, type Scene } from '../../scene/level/scene';
import { findScatterProblems } from '../../scene/scatter/plans';
import { ruleCellsOf, ruleOfCell } from '../../scene/scatter/ruleCells';
import { cellChange, type CellChange } from '../merge/doodadBags';
import { isSet } from '../merge/mergeValue';
import { groupedBy } from '../merge/sides';
import { entryOf, verbOf, type Comparison, type DiffEntry } from './entry';
import { changedFields, describeField, type FieldChange } from './fields';
import { fieldName, pluralOf, valueText } from './phrases';

export const isOfScatter = ({ table }: Edit): boolean =>
  table === 'scatterRules' || table === 'scatterErasures';

const ruleOfErasure = ({ before, after }: Edit): string => ((after ?? before) as Erasure).rule;

const newerScene = memoized(({ after, catalog }: Comparison<Level>): Scene =>
  resolveScene(after, catalog),
);

/** What some edits alone do to a rule's doodads, on the newer version's land. */
function effectOf(comparison: Comparison<Level>, rule: string, edits: readonly Edit[]): CellChange {
  const { before, after, catalog } = comparison;
  if (!after.scatterRules.has(rule)) {
    const cells = ruleCellsOf(resolveScene(before, catalog).level, rule);
    return { added: [], removed: cells.flatMap((cell) => [...cell]) };
  }
  const scene = newerScene(comparison);
  const { doodads } = scene.level;
  const undone = applyEdits(
    after,
    edits.map((edit) => ({ ...edit, after: edit.before })),
  );
  const changes = resolveScene(undone, catalog, scene)
    .level.doodads.diff(doodads)
    .filter(({ id }) => ruleOfCell(id) === rule)
    .map((cell) => cellChange(cell.before, cell.after));
  return {
    added: changes.flatMap(({ added }) => added),
    removed: changes.flatMap(({ removed }) => removed),
  };
}

/** What some doodads all are: "pine" by their kind, "tree" by a tag or folder, or else "doodad". */
function nounFor(catalog: Catalog, doodads: readonly Doodad[]): string {
  const [first = [], ...others] = [...new Set(doodads.map(({ kind }) => kind))].map((kind) => [
    ...(findDefinition(catalog, 'doodad', kind)?.tags ?? []),
    ...kind
      .split('/')
      .slice(0, -1)
      .map((folder) => folder.replace(/s$/, '')),
    baseName(kind),
  ]);
  return first.find((word) => others.every((words) => words.includes(word))) ?? 'doodad';
}

/** "about 1,400 more trees". Past two digits the figure would change with any dab of a brush. */
function amountOf(amount: number, noun: string, qualifier = ''): string {
  const rounded = Number(amount.toPrecision(2));
  const text = count(rounded, qualifier + noun, qualifier + pluralOf(noun));
  return amount < 100 ? text : `about ${text}`;
}

function describeEffect(catalog: Catalog, { added, removed }: CellChange): string[] {
  const gain = added.length - removed.length;
  const changed = Math.min(added.length, removed.length);
  const noun = nounFor(catalog, [...added, ...removed]);
  return [
    ...(gain !== 0 ? [amountOf(Math.abs(gain), noun, gain > 0 ? 'more ' : 'fewer ')] : []),
    ...(changed > 0 ? [`${amountOf(changed, noun)} changed`] : []),
  ];
}

/** "density 0.02 to 0.03". */
const describeSetting = (field: FieldChange): string =>
  isSet(field.schema) || field.before === undefined || field.after === undefined
    ? describeField(field)
    : `${fieldName(field.path)} ${valueText(field.before)} to ${valueText(field.after)}`;

function withEffect(entry: DiffEntry, effect: CellChange): DiffEntry {
  const facts = { ...entry.facts, added: effect.added.length, removed: effect.removed.length };
  return { ...entry, facts, grown: () => effect };
}

function ruleEntries(
  comparison: Comparison<Level>,
  edit: Edit,
  erasures: readonly Edit[],
): DiffEntry[] {
  const { before, after, catalog } = comparison;
  const verb = verbOf(edit);
  const name = scatterRuleName(verb === 'added' ? after : before, edit.id);
  const fields =
    verb === 'changed' ? changedFields(ScatterRule, [edit.before as Json, edit.after as Json]) : [];
  if (verb === 'changed' && fields.length === 0) return [];
  const effect = effectOf(comparison, edit.id, [edit, ...erasures]);
  const isRefused = findScatterProblems(after).some(({ at }) => at.id === edit.id);
  const text = [
    verb === 'changed'
      ? `${name}: ${fields.map(describeSetting).join(', ')}`
      : `scatter rule ${name} ${verb}`,
    ...(isRefused ? ['past the limit, so nothing grows'] : describeEffect(catalog, effect)),
  ].join(', ');
  const entry = entryOf(verb, [edit], text, {
    name,
    fields: fields.map(({ path, before, after }) => ({ path, before, after })),
  });
  return [withEffect({ ...entry, edits: () => [edit, ...erasures] }, effect)];
}

function erasureEntry(
  comparison: Comparison<Level>,
  rule: string,
  edits: readonly Edit[],
): DiffEntry {
  const name = scatterRuleName(comparison.after, rule);
  const effect = effectOf(comparison, rule, edits);
  const deed = edits.every(({ after }) => !after) ? 'restored' : 'erased';
  const text = [`${name}: ${deed} by hand`, ...describeEffect(comparison.catalog, effect)].join(
    ', ',
  );
  return withEffect(entryOf('changed', edits, text, { name }), effect);
}

/** One entry for each rule's settings, and one for what was erased of it, with the doodads that it makes or takes. */
export function scatterEntries(comparison: Comparison<Level>, edits: readonly Edit[]): DiffEntry[] {
  const erasures = groupedBy(
    edits.filter(({ table }) => table === 'scatterErasures'),
    ruleOfErasure,
  );
  const ofRules = edits
    .filter(({ table }) => table === 'scatterRules')
    .flatMap((edit) => {
      if (edit.before && edit.after) return ruleEntries(comparison, edit, []);
      // The erasures of an added or removed rule belong to that rule's entry.
      const own = erasures.get(edit.id) ?? [];
      erasures.delete(edit.id);
      return ruleEntries(comparison, edit, own);
    });
  return [...ofRules, ...[...erasures].map(([rule, own]) => erasureEntry(comparison, rule, own))];
}
