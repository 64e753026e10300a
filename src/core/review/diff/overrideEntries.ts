import { partAt, withOverride } from '../../model/catalog/overrides';
import type { Entity } from '../../model/components/entity';
import { applyEdits, type Edit } from '../../records/change';
import { isObject, own, sameValue, type Json, type Path } from '../../records/json';
import { childSchema } from '../../records/schema';
import { GENERATED_ID } from '../merge/findRenames';
import { isCompound } from '../merge/mergeValue';
import { typedSchemaOf } from '../merge/typedSchema';
import { entryOf, type Comparison, type DiffEntry } from './entry';
import { changedFields, describeField, type FieldChange } from './fields';
import { nameOfRecord } from './names';
import { fieldName, valueText } from './phrases';
import { recordEntries } from './recordEntries';

/** It only holds overridden fields, unlike a component that the override adds whole. */
const isHolder = (value: Json | undefined): boolean => isObject(value) && value.type === undefined;

function changedValues(
  before: Json | undefined,
  after: Json | undefined,
  path: Path,
): FieldChange[] {
  if (sameValue(before, after)) return [];
  const isOpened = isHolder(before) || isHolder(after) || (isObject(before) && isObject(after));
  if (!isOpened || after === null) return [{ path, before, after }];
  const [old, current] = [before, after].map((value) => (isObject(value) ? value : {}));
  const inner = Object.keys({ ...old, ...current }).flatMap((key) =>
    changedValues(own(old, key), own(current, key), [...path, key]),
  );
  return before === null ? [{ path, before }, ...inner] : inner;
}

/** Where there is no override, the prefab's value holds, and not the field's default. */
function describeValue(change: FieldChange): string {
  const { path, before, after } = change;
  if (after === undefined && before !== null && !isObject(before))
    return `${fieldName(path)} reverted to the prefab's`;
  return before === undefined && after !== null && !isObject(after)
    ? `${fieldName(path)} changed to ${valueText(after)}`
    : describeField(change);
}

function partEntries(comparison: Comparison, edit: Edit, part: string): DiffEntry[] {
  const instance = edit.after as Entity;
  const [old, current] = [edit.before as Entity, instance].map(({ overrides }) =>
    own(overrides, part),
  );
  const fields = changedValues(old as Json | undefined, current as Json | undefined, []);
  if (fields.length === 0) return [];
  const typed = typedSchemaOf(comparison, edit, [edit.before, edit.after]);
  const describe = (change: FieldChange): string[] => {
    const schema = ['overrides', part, ...change.path].reduce(childSchema, typed);
    const inItems =
      isCompound(schema) && change.after !== undefined
        ? changedFields(schema, [change.before, change.after], change.path)
        : [];
    return inItems.length > 0 ? inItems.map(describeField) : [describeValue(change)];
  };
  const title = partAt(comparison.catalog.prefabs, instance.prefab, part)?.name || part;
  // All the unnamed instances of a prefab go by its name, so an id that someone chose says more.
  const isChosenId = !instance.name && !GENERATED_ID.test(edit.id);
  const name = `${isChosenId ? edit.id : nameOfRecord(comparison.before, edit)}'s ${title}`;
  const text = `${name}${fields[0].path.length > 0 ? ':' : ''} ${fields.flatMap(describe).join(', ')}`;
  // Bringing back a removal would drop the overrides below it, which are changes of their own.
  const before =
    old === null
      ? { ...instance, overrides: { ...instance.overrides, [part]: null } }
      : withOverride(instance, part, old);
  return [entryOf('changed', [{ ...edit, before }], text, { name, part, fields })];
}

const overridesOf = (record: unknown): Entity['overrides'] => (record as Entity).overrides;

export const changesOverrides = ({ table, before, after }: Edit): boolean =>
  table === 'entities' &&
  [before, after].every((record) => (record as Entity | undefined)?.prefab !== undefined) &&
  !sameValue(overridesOf(before), overridesOf(after));

/** An entry for the instance's own fields, and one for each of its parts, to be reverted alone. */
export function overrideEntries(comparison: Comparison, edit: Edit): DiffEntry[] {
  const record = { ...(edit.before as Entity), overrides: overridesOf(edit.after) };
  const before = applyEdits(comparison.before, [{ ...edit, after: record }]);
  const parts = Object.keys({ ...overridesOf(edit.before), ...overridesOf(edit.after) });
  return [
    ...recordEntries({ ...comparison, before }, { ...edit, before: record }),
    ...parts.sort().flatMap((part) => partEntries(comparison, edit, part)),
  ];
}
