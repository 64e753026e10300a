import { count, InputError, rootOfIdPath } from '../../../src/core/base';
import {
  additionsAt,
  applyAddition,
  applyOverride,
  overridesAt,
  revertOverride,
  type OverrideRef,
} from '../../../src/core/edit/prefabs';
import { entityThing, withoutThings } from '../../../src/core/edit/things';
import { prefabPath } from '../../../src/core/io/project';
import { partAt } from '../../../src/core/model/catalog';
import {
  entityName,
  nameOf,
  prefabOf,
  withPrefab,
  type Level,
} from '../../../src/core/model/level';
import { catalog } from '../../shell/view';
import { log } from '../../shell/log';
import { LevelEditor } from '../editor';
import { commitAcross, readLevelFile } from './prefabFiles';

/** One way in which an instance differs from its prefab: an override, or an entity that was added to it. */
export type Deviation = OverrideRef | { readonly added: string };

export const deviationsAt = (level: Level, id: string): Deviation[] => [
  ...overridesAt(level, id),
  ...additionsAt(level, id).map((added) => ({ added })),
];

/** What it is about, and what is different: "Gate" and "mover duration". */
export function describeDeviation(
  level: Level,
  deviation: Deviation,
): [subject: string, what: string] {
  if ('added' in deviation) return [nameOf(level, deviation.added), 'added'];
  const { part, field } = deviation;
  const root = rootOfIdPath(part);
  const original = partAt(
    catalog.value.prefabs,
    level.entities.get(root)!.prefab,
    part.slice(root.length + 1),
  );
  const name = entityName(part, level.entities.get(part) ?? original);
  if (!original) return [name, 'no longer in the prefab'];
  if (!field) return [name, 'deleted'];
  if (field[0] !== 'components') return [name, String(field[0])];
  const [, component, key = 'removed'] = field;
  return [name, `${component} ${key === 'type' ? 'added' : key}`];
}

const labelOf = (verb: string, level: Level, deviations: readonly Deviation[]): string =>
  `${verb} ${deviations.length === 1 ? describeDeviation(level, deviations[0]).join(': ') : count(deviations.length, 'override')}`;

/** A component that was added goes whole, since its other fields mean nothing without its type. */
const wholeOf = (ref: OverrideRef): OverrideRef =>
  ref.field?.[2] === 'type' ? { ...ref, field: ref.field.slice(0, 2) } : ref;

export function revert(editor: LevelEditor, deviations: readonly Deviation[]): void {
  const { level, expansion } = editor.store.scene.value;
  const reverted = deviations.reduce(
    (stored, each) =>
      'added' in each
        ? withoutThings(stored, [entityThing(each.added)], catalog.value)
        : revertOverride(stored, wholeOf(each)),
    expansion.stored,
  );
  editor.commitStored(editor.store.changeTo(labelOf('Revert', level, deviations), reverted));
}

/** They must all be of one instance. */
export async function applyToPrefab(
  editor: LevelEditor,
  deviations: readonly Deviation[],
): Promise<void> {
  const [first] = deviations;
  const { level } = editor;
  const instance = rootOfIdPath(
    'added' in first ? level.entities.get(first.added)!.parent! : first.part,
  );
  const name = level.entities.get(instance)!.prefab!;
  const file = await readLevelFile(prefabPath(catalog.value.config, name));
  let result = { level: editor.store.scene.value.expansion.stored, prefab: file.level };
  // Additions first, so that an override that refers to one then stays inside the prefab.
  for (const each of deviations)
    if ('added' in each)
      result = applyAddition(catalog.value, result.level, result.prefab, each.added);
  const withAdded = withPrefab(catalog.value, prefabOf(name, result.prefab));
  for (const each of deviations)
    if ('part' in each)
      result = applyOverride(withAdded, result.level, result.prefab, wholeOf(each));
  const change = editor.store.changeTo(labelOf('Apply', level, deviations), result.level);
  if (change.edits.length === 0)
    throw new InputError(
      `This refers to something that "${name}" does not hold, so it stays an override.`,
    );
  if (commitAcross(editor, change, [{ ...file, before: file.level, level: result.prefab }]))
    log('success', `Every instance of "${name}" has it now. Save ${file.file} to keep that.`);
}
