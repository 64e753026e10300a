import { withDoodadsAdded } from '../../src/core/scene/doodads/doodads';
import { withEntities } from '../../src/core/model/level/entities';
import type { Level } from '../../src/core/model/level/level';
import { mergeTexts } from '../../src/core/review/merge/mergeTexts';
import { emptyCatalog } from '../../src/core/model/catalog/catalog';
import { seededRandom } from '../../src/core/base/random';
import { readHeights, writeHeights } from '../../src/core/model/heightfield/heights';
import { group } from '../../src/core/edit/selection/hierarchy';
import { doodadThing, withDoodadsChanged } from '../../src/core/edit/things/doodadThings';
import { idOf } from '../../src/core/edit/things/things';
import { retarget } from '../../src/core/model/level/levelReferences';
import { race, type Row } from '../measure';
import { referenceLevel, referenceText, textOf } from '../reference';

/** A day's work: 200 entities moved, a hill of 128 m, and 2,000 trees where the other side paints too. */
function edited(level: Level, side: 0 | 1): Level {
  const random = seededRandom(side);
  const moved = level.entities
    .sorted()
    .slice(200 * side, 200 * (side + 1))
    .map(
      ([id, entity]) =>
        [id, { ...entity, position: [side, 0, 5] as [number, number, number] }] as const,
    );
  const hill = { column: 300 + 128 * side, row: 300, width: 128, depth: 128 };
  const sculpted = writeHeights(
    level,
    readHeights(level, hill).map((height) => height + 4),
    hill,
  );
  const trees = Array.from({ length: 2000 }, () => {
    const [x, z] = [0, 0].map(() => Math.round(random() * 20_000) / 100);
    return { kind: 'pine', x, y: 0, z, yaw: 0, scale: 1, pitch: 0, roll: 0, source: '' };
  });
  return withDoodadsAdded(withEntities(sculpted, moved), trees);
}

/** The same day, on which ours also renames and groups 50 entities, and both drag 200 doodads. */
function rearranged(level: Level, side: 0 | 1): Level {
  const cells = level.doodads.sorted().filter(([, { size }]) => size > 1);
  const doodads = cells.slice(0, 200).map(([id, cell]) => idOf(doodadThing(id, cell.at(side))));
  const dragged = withDoodadsChanged(level, doodads, (one) => ({ ...one, x: one.x + 1 })).level;
  if (side === 1) return dragged;
  const ids = level.entities.sorted().map(([id]) => id);
  const renames = new Map(ids.slice(200, 250).map((id, index) => [id, `crate${index}`]));
  const renamed = withEntities(group(dragged, ids.slice(250, 300), 'yard'), [
    ...[...renames].map(([id]) => [id, undefined] as const),
    ...[...renames].map(([id, newId]) => [newId, level.entities.get(id)] as const),
  ]);
  return retarget(renamed, emptyCatalog, 'entities', renames);
}

const rowFor = (job: string, prepared: (level: Level, side: 0 | 1) => Level): Row => ({
  job,
  beside: 'three `JSON.parse` calls',
  target: { atMost: 2 },
  measure() {
    const sides = ([0, 1] as const).map((side) => prepared(edited(referenceLevel(), side), side));
    const texts = [referenceText(), ...sides.map(textOf)];
    const [base, ours, theirs] = texts.map((text) => ({ name: 'reference.level.json', text }));
    return race(
      // Measuring its bytes joins the result into one string, as writing it would.
      () => Buffer.byteLength(mergeTexts({ base, ours, theirs }, emptyCatalog).text),
      () => texts.map((text) => JSON.parse(text)),
    );
  },
});

export const rows: Row[] = [
  rowFor('Merging two edited copies', (level) => level),
  rowFor('The same, with renames, a regrouping and dragged doodads', rearranged),
];
