import { levelFormat } from '../../../../src/core/model/level/level';
import { writeDocument } from '../../../../src/core/records/writeDocument';
import { writeHeights } from '../../../../src/core/model/heightfield/heights';
import { flatLevel } from '../../../support/headlessEditor';
import { LEVEL, pretty, START } from './support';

export const terrain = { width: 65, depth: 65 };
export const level = ({ entities, ...rest }) => [
  LEVEL,
  pretty({ format: 1, entities: { start: START, ...entities }, ...rest }),
];
export const entity = (fields) => level({ entities: { gate: fields } });
export const component = (fields) => entity({ components: { part: fields } });
export const script = (tables) => ['Scripts/new.script.json', pretty({ format: 1, ...tables })];
export const playtest = (fields) => [
  'Tests/a.playtest.json',
  pretty({ level: 'camp', steps: [{ wait: 1 }], ...fields }),
];

/** Nodes `NAME0`, `NAME1`…, each linked to the next. */
export const chain = (kind, points, { closed = false, ...fields } = {}) =>
  Object.fromEntries(
    points.map(([x, z], index) => {
      const next = index + 1 < points.length ? [kind + (index + 1)] : closed ? [`${kind}0`] : [];
      return [kind + index, { kind, position: [x, 0, z], next, ...fields }];
    }),
  );
export const SQUARE = [
  [20, 20],
  [40, 20],
  [40, 40],
  [20, 40],
];
export const pond = chain('water', SQUARE, { closed: true, level: 3 });
export const slope = JSON.parse(
  writeDocument(
    levelFormat,
    writeHeights(
      flatLevel(),
      Float64Array.from({ length: 65 * 65 }, (_, i) => (i % 65) / 4),
    ),
  ),
);
export const wire = (from, output, to, input) => ({ from, output, to, input });

export const SCAN = { 'scan.obj': `v 0 0 0\nv 1 0 0\nv 0 1 0\n${'f 1 2 3\n'.repeat(100_001)}` };
