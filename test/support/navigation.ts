import { emptyCatalog } from '../../src/core/model/catalog/catalog';
import { runPlaytest } from '../../src/runtime/playtests/playtestRun';
import { levelOf } from './headlessEditor';

/** A box that stands on `[x, y, z]`. */
export const block = ([x, y, z], size, components = {}) => ({
  position: [x, y, z],
  components: { body: { type: 'collider', size, position: [0, size[1] / 2, 0] }, ...components },
});

export const startAt = (position, player = {}) => ({
  position,
  components: { start: { type: 'playerStart', ...player } },
});

export const guardAt = (position, patrol = {}, components = {}) => ({
  position,
  components: {
    body: { type: 'collider', shape: 'capsule', radius: 0.4, height: 1.8, position: [0, 0.9, 0] },
    patrol: { type: 'patrol', ...patrol },
    ...components,
  },
});

/** Four walls round a square of 8 m. The west one has a doorway of that width. */
export function yard([x, z], height = 3, doorway = 0) {
  const part = (8.4 - doorway) / 2;
  return {
    north: block([x, 0, z - 4], [8.4, height, 0.4]),
    south: block([x, 0, z + 4], [8.4, height, 0.4]),
    east: block([x + 4, 0, z], [0.4, height, 8.4]),
    west1: block([x - 4, 0, z - 4.2 + part / 2], [0.4, height, part]),
    west2: block([x - 4, 0, z + 4.2 - part / 2], [0.4, height, part]),
  };
}

/** A floor 3 m up around x 20 and z 10, with room below. */
export const loft = { loft: block([20, 2.8, 10], [8, 0.2, 8]) };
export const stairsToLoft = Object.fromEntries(
  Array.from({ length: 15 }, (_, step) => [
    `step${step}`,
    block([20, 0, 18.35 - 0.3 * step], [2, 0.2 * (step + 1), 0.3]),
  ]),
);

/** Nodes `KIND0`, `KIND1`… at `[x, z]` or `[x, y, z]`, each linked to the next. */
export const nodes = (kind, points, fields = {}, isClosed = false) =>
  Object.fromEntries(
    points.map((point, index) => [
      `${kind}${index}`,
      {
        kind,
        position: point.length === 2 ? [point[0], 0, point[1]] : point,
        next:
          index + 1 < points.length || isClosed ? [`${kind}${(index + 1) % points.length}`] : [],
        ...fields,
      },
    ]),
  );

export const rectangle = (kind, [west, north, east, south], fields) =>
  nodes(
    kind,
    [
      [west, north],
      [east, north],
      [east, south],
      [west, south],
    ],
    fields,
    true,
  );

export const playSteps = (level, steps, scripts = {}) =>
  runPlaytest(
    { level: 'level', steps },
    { level: levelOf(level), catalog: emptyCatalog, scripts: new Map(Object.entries(scripts)) },
  );
