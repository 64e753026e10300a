import { add, IDENTITY, roundVec3, type Transform, type Vec3 } from '../../base/math/transform';
import { firstLayerOf } from '../../model/level/layerMembers';
import type { Level } from '../../model/level/level';
import { headlineOf, PinnedNote } from '../../model/level/pinnedNotes';
import { withoutDefaults } from '../../records/schema';
import { liftedByGround } from '../../scene/entities/placement';
import { groundHeight } from '../../scene/terrain/ground';
import type { ThingKind } from './thingKind';
import type { Thing } from './things';

const TABLE = 'pinnedNotes';
/** How much of a note's text names it in the undo list and the console. */
const LONGEST_NAME = 40;

export const noteThing = (id: string): Thing => `${TABLE}/${id}`;

/** Adds, replaces or removes notes, leaving out what is default. */
export const withNotes = (
  level: Level,
  notes: Iterable<readonly [string, PinnedNote | undefined]>,
): Level => ({
  ...level,
  pinnedNotes: level.pinnedNotes.with(
    Array.from(notes, ([id, note]) => [id, withoutDefaults(PinnedNote, note)] as const),
  ),
});

const lifted = (level: Level, { anchor }: PinnedNote, position: Vec3, sign: number): Vec3 =>
  anchor === 'ground' ? liftedByGround(level, { ...IDENTITY, position }, sign).position : position;

/** The note as it must be stored to be at a point in the world. */
export const notePinnedAt = (level: Level, note: PinnedNote, point: Vec3): PinnedNote => ({
  ...note,
  position: roundVec3(lifted(level, note, point, -1)),
});

export const noteShifted = (note: PinnedNote, offset: Vec3): PinnedNote => ({
  ...note,
  position: roundVec3(add(note.position ?? IDENTITY.position, offset)),
});

/** A note has a place, but no turn or size. */
export function noteTransform(level: Level, id: string): Transform {
  const note = level.pinnedNotes.get(id)!;
  return { ...IDENTITY, position: lifted(level, note, note.position ?? IDENTITY.position, 1) };
}

export const noteThings: ThingKind = {
  table: TABLE,
  noun: 'a note',
  plural: 'notes',

  find: (level, includes) =>
    level.pinnedNotes
      .sorted()
      .filter(([id]) => includes(noteTransform(level, id).position))
      .map(([id]) => noteThing(id)),
  exists: (level, id) => level.pinnedNotes.has(id),
  name(level, id) {
    const headline = headlineOf(level.pinnedNotes.get(id)!);
    const cut = headline.length > LONGEST_NAME ? `${headline.slice(0, LONGEST_NAME)}…` : headline;
    return cut ? `the note "${cut}"` : 'a note';
  },
  typeOf: (level, id) => (level.pinnedNotes.get(id)!.done ? 'done' : 'open'),

  layerOf: (level, id) => firstLayerOf(level, [level.pinnedNotes.get(id)]),
  moveToLayer: (level, ids, editorLayer) =>
    withNotes(
      level,
      ids.map((id) => [id, { ...level.pinnedNotes.get(id), editorLayer }]),
    ),

  locate: (_, id) => ({ table: TABLE, id }),
  at: (_, { table, id }) => (table === TABLE ? noteThing(id) : undefined),

  transform: noteTransform,
  footing: (level, id) =>
    level.pinnedNotes.get(id)!.anchor === 'ground' ? groundHeight : undefined,
  move: (level, transforms) =>
    withNotes(
      level,
      [...transforms].map(([id, { position }]) => [
        id,
        notePinnedAt(level, level.pinnedNotes.get(id)!, position),
      ]),
    ),
  remove: (level, ids) =>
    withNotes(
      level,
      ids.map((id) => [id, undefined]),
    ),

  extract: (level, ids, excerpt) =>
    withNotes(
      excerpt,
      ids.map((id) => [id, level.pinnedNotes.get(id)]),
    ),
  insert(level, { source, offset: [x, y, z], idFor, relinked }) {
    const notes = source.pinnedNotes.sorted().map(([id, note]) => {
      const rise = note.anchor === 'ground' ? 0 : y;
      return [idFor(TABLE, id), noteShifted(relinked(TABLE, id, note), [x, rise, z])] as const;
    });
    return { level: withNotes(level, notes), things: notes.map(([id]) => noteThing(id)) };
  },
};
