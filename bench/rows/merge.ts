import { withDoodadsAdded } from '../../src/core/scene/doodads/doodads';
import { withEntities } from '../../src/core/model/level/entities';
import type { Level } from '../../src/core/model/level/level';
import { mergeTexts } from '../../src/core/review/merge/mergeTexts';
import { emptyCatalog } from '../../src/core/model/catalog/catalog';
import { seededRandom } from '../../src/core/base/random';
import { readHeights, writeHeights } from '../../src/core/model/heightfield/heights';
import { race, type Row } from '../measure';
import { referenceLevel, referenceText, textOf } from '../reference';

/** A day's work: 200 entities moved, a hill of 128 m, and 2,000 trees where the other side paints too. */
function edited(level: Level, side: 0 | 1): string {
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
  return textOf(withDoodadsAdded(withEntities(sculpted, moved), trees));
}

export const rows: Row[] = [
  {
    job: 'Merging two edited copies',
    beside: 'three `JSON.parse` calls',
    target: { atMost: 2 },
    measure() {
      const texts = [referenceText(), edited(referenceLevel(), 0), edited(referenceLevel(), 1)];
      const [base, ours, theirs] = texts.map((text) => ({ name: 'reference.level.json', text }));
      return race(
        // Measuring its bytes joins the result into one string, as writing it would.
        () => Buffer.byteLength(mergeTexts({ base, ours, theirs }, emptyCatalog).text),
        () => texts.map((text) => JSON.parse(text)),
      );
    },
  },
];
