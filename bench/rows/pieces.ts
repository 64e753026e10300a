import { slideNode } from '../../src/core/edit/graphs/operations';
import { withTerrain } from '../../src/core/edit/terrain/addTerrain';
import { emptyCatalog } from '../../src/core/model/catalog/catalog';
import type { GraphNode } from '../../src/core/model/graphs/graphNode';
import { emptyLevel, type Level } from '../../src/core/model/level/level';
import { withNodes } from '../../src/core/scene/graphs/graphs';
import { changedIds, resolveScene } from '../../src/core/scene/level/scene';
import { race, type Row } from '../measure';

const NODES_APART = 25;
const FENCE = { kind: 'row', object: 'fence', post: 'post', stretch: true, follow: 'slope' };

const land = (): Level => withTerrain(emptyLevel, { width: 1025, depth: 1025 });

const withLine = (level: Level, name: string, points: number[][], fields: GraphNode): Level =>
  withNodes(
    level,
    points.map(([x, z], at) => [
      `${name}_${at}`,
      { ...fields, position: [x, 0, z], next: at + 1 < points.length ? [`${name}_${at + 1}`] : [] },
    ]),
  );

const eastwards = (nodes: number, z: number): number[][] =>
  Array.from({ length: nodes }, (_, at) => [at * NODES_APART, z]);

/** Fences of 100 m each. */
const fenced = (rows: number): Level =>
  Array.from({ length: rows }, (_, row) => eastwards(5, 50 + 18 * row)).reduce(
    (level, points, row) => withLine(level, `line${row}`, points, FENCE),
    land(),
  );

/** Roads of 200 m each, which all cross one river. */
const bridged = (roads: number): Level =>
  Array.from({ length: roads }, (_, road) => eastwards(9, 50 + 38 * road)).reduce(
    (level, points, road) =>
      withLine(level, `line${road}`, points, { kind: 'road', bridges: true }),
    withLine(
      land(),
      'river',
      eastwards(41, 62).map(([z, x]) => [x, z]),
      { kind: 'river' },
    ),
  );

/** The steps of a drag, each with the places of the pieces that the view would redraw. */
function dragIn(level: Level, steps: number): () => void {
  let scene = resolveScene(level, emptyCatalog);
  return () => {
    for (let step = 0; step < steps; step++) {
      const last = scene;
      level = slideNode(level, 'line0_2', [50, 45 + (step % 10)]);
      scene = resolveScene(level, emptyCatalog, last);
      for (const id of changedIds(last.entities, scene.entities))
        void scene.entities.get(id)?.world;
    }
  };
}

export const rows: Row[] = [
  {
    job: 'Drag a node of one row among 5 km of rows',
    beside: 'the same with that row alone',
    target: { atMost: 1.5 },
    measure: () => race(dragIn(fenced(50), 100), dragIn(fenced(1), 100)),
  },
  {
    job: 'Drag a node by a bridge among 5 km of roads with 25 bridges',
    beside: 'the same with that road alone',
    target: { atMost: 1.5 },
    measure: () => race(dragIn(bridged(25), 20), dragIn(bridged(1), 20)),
  },
];
