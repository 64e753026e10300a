import { quat, vec3 } from 'gl-matrix';
import { isRowKind, rowKind } from '../../model/graphs/rowKind';
import { worldTransform } from '../../scene/entities/placement';
import type { Level } from '../../model/level/level';
import { DEGREES, round4 } from '../../base/math/scalar';
import { quaternionOf, type Vec3 } from '../../base/math/transform';
import { recordAt } from '../merge/links';
import { applyEdits, ROOT, type Edit, type RecordRef } from '../../records/change';
import type { Json } from '../../records/json';
import { typedSchemaOf } from '../merge/typedSchema';
import { entryOf, verbOf, type Comparison, type DiffEntry } from './entry';
import { changedFields, describeField, setChange, type FieldChange } from './fields';
import { nameOfRecord } from './names';
import { amountText, listText, valueText } from './phrases';

/** Words for a field that designers have a verb for. Nothing, to leave it to `describeField`. */
type Phraser = (change: FieldChange, comparison: Comparison, ref: RecordRef) => string | undefined;

const isRowNode = ({ after, catalog }: Comparison, { table, id }: RecordRef): boolean =>
  table === 'graphNodes' && isRowKind(catalog.config, (after as Level).graphNodes.get(id)?.kind);

function fieldsOf(comparison: Comparison, ref: RecordRef): FieldChange[] {
  const { before, after } = comparison;
  const [old, current] = [before, after].map((doc) => recordAt(doc, ref) as Json | undefined);
  // The file's own schema has the defaults of only those kinds of graph whose names are reserved.
  const schema = isRowNode(comparison, ref)
    ? rowKind.schema
    : typedSchemaOf(comparison, ref, [old, current]);
  const absent = ref.table === ROOT && schema ? {} : undefined;
  return changedFields(schema, [
    old === undefined ? absent : old,
    current === undefined ? absent : current,
  ]);
}

/** How far an entity went by its own change, and not by its parent's or the ground's. */
function distanceMoved({ before, after }: Comparison, ref: RecordRef): number {
  const [old, current] = [before, after].map((doc) => (doc as Level).entities.get(ref.id));
  const otherwise =
    old?.parent === current?.parent ? applyEdits(after, [{ ...ref, after: old }]) : before;
  const [from, to] = [otherwise, after].map((doc) => worldTransform(doc as Level, ref.id).position);
  return round4(vec3.distance(from, to));
}

const moved = (distance: number): string =>
  distance > 0.001 ? `moved ${amountText(distance)} m` : '';

/** For what can be moved about, and put in an editor layer. */
const placed: Readonly<Record<string, Phraser>> = {
  editorLayer({ before, after }, comparison) {
    const ref = { table: 'editorLayers', id: String(after ?? before) };
    return after === undefined
      ? `taken out of ${nameOfRecord(comparison.before, ref)}`
      : `put in ${nameOfRecord(comparison.after, ref)}`;
  },
  position: ({ before, after }) => moved(vec3.distance(before as Vec3, after as Vec3)),
  rotation({ before, after }) {
    const [from, to] = [before, after].map((angles) => quaternionOf(angles as Vec3));
    const angle = 2 * Math.acos(Math.min(1, Math.abs(quat.dot(from, to)))) * DEGREES;
    return angle > 0.001 ? `turned ${amountText(angle)}°` : undefined;
  },
  scale: ({ before, after }) => `scaled from ${valueText(before)} to ${valueText(after)}`,
};

function targetsChanged(change: FieldChange, gain: string, loss: string): string | undefined {
  const { gained, lost } = setChange(change);
  const parts = [
    gained.length > 0 && `${gain} ${listText(gained)}`,
    lost.length > 0 && `${loss} ${listText(lost)}`,
  ];
  return parts.filter(Boolean).join(', ') || undefined;
}

const onCanvas: Readonly<Record<string, Phraser>> = {
  position: () => 'moved on the canvas',
  size: () => 'resized',
};

const PHRASERS: Readonly<Record<string, Readonly<Record<string, Phraser>> | undefined>> = {
  entities: {
    ...placed,
    position: (_, comparison, ref) => moved(distanceMoved(comparison, ref)),
    name: ({ after }) => (after ? `renamed to ${valueText(after)}` : undefined),
    parent: ({ before, after }, comparison, { table }) =>
      after === undefined
        ? `taken out of ${nameOfRecord(comparison.before, { table, id: String(before) })}`
        : `put under ${nameOfRecord(comparison.after, { table, id: String(after) })}`,
  },
  graphNodes: {
    ...placed,
    next: (change) => targetsChanged(change, 'linked to', 'unlinked from'),
    open: (change, comparison, ref) =>
      isRowNode(comparison, ref)
        ? targetsChanged(change, 'left open towards', 'closed towards')
        : undefined,
  },
  pinnedNotes: {
    ...placed,
    text: ({ after }) => `reworded to ${valueText(after)}`,
    done: ({ after }) => (after ? 'marked as done' : 'opened again'),
  },
  editorLayers: {
    name: ({ after }) => (after ? `renamed to ${valueText(after)}` : undefined),
    doodads: (change) => targetsChanged(change, 'gained', 'lost'),
  },
  nodes: onCanvas,
  comments: onCanvas,
};

function phrasesFor(comparison: Comparison, ref: RecordRef): { verbs: string[]; others: string[] } {
  const phrasers = PHRASERS[ref.table] ?? {};
  const [verbs, others]: string[][] = [[], []];
  const fields = fieldsOf(comparison, ref);
  for (const field of fields) {
    const key = String(field.path[0]);
    const verb = Object.hasOwn(phrasers, key) ? phrasers[key](field, comparison, ref) : undefined;
    // A position that changed only to suit a new parent is not worth a word.
    if (verb) verbs.push(verb);
    else if (verb === undefined || fields.length === 1) others.push(describeField(field));
  }
  return { verbs, others };
}

/** What happened to a record that both versions have. Empty if only its spelling differs. */
export function describeRecordChange(comparison: Comparison, ref: RecordRef): string[] {
  const { verbs, others } = phrasesFor(comparison, ref);
  return [...verbs, ...others];
}

/** All that follows a record's name: " moved 3 m", or ": health max changed from 10 to 20". */
export function predicateOf(comparison: Comparison, ref: RecordRef): string | undefined {
  const { verbs, others } = phrasesFor(comparison, ref);
  const text = [...verbs, ...others].join(', ');
  if (!text) return undefined;
  return verbs.length > 0 || fieldsOf(comparison, ref)[0].path.length === 0
    ? ` ${text}`
    : `: ${text}`;
}

/** The entry for one plain record, unless nothing about it is different. */
export function recordEntries(comparison: Comparison, edit: Edit): DiffEntry[] {
  const isSettings = edit.table === ROOT && comparison.format.sections.has(edit.id);
  const verb = isSettings ? 'changed' : verbOf(edit);
  const name = nameOfRecord(verb === 'added' ? comparison.after : comparison.before, edit);
  if (verb !== 'changed')
    return [entryOf(verb, [edit], `${name} ${verb}`, { name, record: edit.after ?? edit.before })];

  const predicate = predicateOf(comparison, edit);
  if (!predicate) return [];
  const fields = fieldsOf(comparison, edit).map(({ path, before, after }) => ({
    path,
    before,
    after,
  }));
  const distance =
    edit.table === 'entities' ? distanceMoved(comparison, edit) || undefined : undefined;
  const text =
    edit.table === 'wires'
      ? `${name} replaced by a ${nameOfRecord(comparison.after, edit)}`
      : name + predicate;
  return [entryOf(verb, [edit], text, { name, distance, fields })];
}
