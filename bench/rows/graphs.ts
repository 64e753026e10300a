import { withNodes } from '../../src/core/scene/graphs/graphs';
import { slideNode } from '../../src/core/edit/graphs/operations';
import { emptyLevel, type Level } from '../../src/core/model/level/level';
import { seededRandom } from '../../src/core/base/random';
import { chunkRegion } from '../../src/core/model/heightfield/grid';
import { changedGround, groundHeight, readGround } from '../../src/core/scene/terrain/ground';
import { withTerrain } from '../../src/core/edit/terrain/addTerrain';
import { race, type Row } from '../measure';
import { referenceLevel } from '../reference';

const NODES_APART = 25;
const ROADS_APART = 100;

/** Winding roads from side to side of a terrain. */
function withRoads(level: Level, size: number): Level {
  const [roads, nodes] = [Math.floor(size / ROADS_APART), Math.floor(size / NODES_APART)];
  return withNodes(
    level,
    Array.from({ length: roads * nodes }, (_, index) => {
      const [road, step] = [Math.floor(index / nodes), index % nodes];
      const [x, z] = [step * NODES_APART, (road + 0.5) * ROADS_APART + 12 * Math.sin(step)];
      const next = step + 1 < nodes ? [`road${index + 1}`] : [];
      return [`road${index}`, { kind: 'road', position: [x, 0, z], next }];
    }),
  );
}

/** Twenty steps of a drag, each with the new ground that the view would ask for. */
function dragOn(size: number): () => void {
  let level = withRoads(withTerrain(emptyLevel, { width: size, depth: size }), size);
  return () => {
    for (let step = 0; step < 20; step++) {
      const before = level;
      level = slideNode(level, 'road4', [100, 40 + step]);
      for (const place of changedGround(before, level)) readGround(level, chunkRegion(place));
    }
  };
}

const probing = (level: Level) => (): number => {
  const random = seededRandom(1);
  let sum = 0;
  for (let probe = 0; probe < 500_000; probe++)
    sum += groundHeight(level, 1024 * random(), 1024 * random());
  return sum;
};

export const rows: Row[] = [
  {
    job: 'Drag a road node among 1,620, on 2,049² terrain',
    beside: 'the same among 20, on 257²',
    target: { atMost: 1.5 },
    measure: () => race(dragOn(2049), dragOn(257)),
  },
  {
    job: '500,000 ground heights with 10 km of road',
    beside: 'the same without roads',
    target: { atMost: 1.5 },
    measure() {
      const bare = { ...referenceLevel(), graphNodes: emptyLevel.graphNodes };
      return race(probing(withRoads(bare, 1025)), probing(bare));
    },
  },
];
