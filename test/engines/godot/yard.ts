// A level with what the sample lacks: holes, solids, a prefab, lights, textures and uneven scales.
import { encode } from 'fast-png';
import { withTerrain } from '../../../src/core/edit/terrain/addTerrain';
import { HOLES, layerChannel, writeSamples } from '../../../src/core/model/heightfield/channel';
import { writeHeights } from '../../../src/core/model/heightfield/heights';
import { withEntities } from '../../../src/core/model/level/entities';
import { emptyLevel, levelFormat } from '../../../src/core/model/level/level';
import { Table } from '../../../src/core/records/table';
import { writeDocument } from '../../../src/core/records/writeDocument';
import { withNodes } from '../../../src/core/scene/graphs/graphs';

export const YARD_LEVEL = 'Levels/yard.level.json';

export const YARD_CAMERA = {
  position: [26, 22, 44],
  target: [20, 2, 16],
  fov: 50,
  width: 960,
  height: 540,
};

const [WIDTH, DEPTH] = [80, 70];
const solid = (size, more) => ({ solid: { type: 'solid', shape: 'box', size, ...more } });

const ENTITIES = {
  inn: { name: 'Inn', prefab: 'house', position: [10, 3, 10] },
  pit: {
    position: [31, 0, 21],
    components: solid([3, 9, 3], { operation: 'subtract', cutsTerrain: true }),
  },
  steps: {
    position: [20, 3, 10],
    components: solid([2, 2, 4], { shape: 'stairs', texture: 'checks.png' }),
  },
  wedge: {
    position: [30, 3, 8],
    scale: [-4, 2, 1],
    components: {
      mesh: { type: 'mesh', model: 'wedge.obj' },
      body: { type: 'collider', shape: 'mesh' },
    },
  },
  post: {
    name: 'Lamp: "post"',
    tags: ['lit'],
    position: [14, 3, 24],
    scale: [1, 3, 2],
    components: {
      pole: { type: 'collider', shape: 'capsule', radius: 0.25, height: 1, position: [0, 0.5, 0] },
      glow: { type: 'light', color: '#ff8000', position: [0, 1, 0] },
      near: { type: 'trigger', shape: 'sphere' },
      Loot: { type: 'Loot', gold: 5, transform: 'frog', drops: [{ chance: 0.5 }] },
    },
  },
  sign: { parent: 'post', object: 'banner', position: [1, 0, 1], rotation: [0, 40, 20] },
  crate: { object: 'crate', position: [24, 3, 26], components: { weight: { type: 'rigidBody' } } },
};

const NODES = {
  a: { kind: 'patrol', position: [0, 0, 30], next: ['b'], wait: 2 },
  b: { kind: 'patrol', position: [4, 0, 30], next: ['c', 'd'] },
  c: { kind: 'patrol', position: [8, 0, 30] },
  d: { kind: 'patrol', position: [4, 0, 34] },
  w1: { kind: 'wall', position: [2, 0, 2], next: ['w2'] },
  w2: { kind: 'wall', position: [36, 0, 2] },
};

function yard() {
  const samples = (valueAt) =>
    Array.from({ length: WIDTH * DEPTH }, (_, at) => valueAt(at % WIDTH, Math.floor(at / WIDTH)));
  let level = withTerrain(emptyLevel, {
    width: WIDTH,
    depth: DEPTH,
    origin: [-10, -6],
    spacing: 2,
  });
  // Flat where the buildings are, and beyond them so rough that a wrong diagonal would show.
  level = writeHeights(
    level,
    samples((column, row) => (column < 25 && row < 25 ? 3 : 3 + ((column * row) % 3))),
  );
  level = { ...level, layers: Table.of([['paving', { image: 'checks.png' }]]) };
  level = writeSamples(
    level,
    layerChannel('paving'),
    samples((column, row) => (column < 13 && row > 12 && row < 20 ? 255 : 0)),
  );
  level = writeSamples(
    level,
    HOLES,
    samples((column, row) => Number(column === 15 && row === 13)),
  );
  return withNodes(withEntities(level, Object.entries(ENTITIES)), Object.entries(NODES));
}

const [RED, WHITE] = [
  [200, 40, 40],
  [230, 230, 230],
];

export const yardFiles = () => ({
  [YARD_LEVEL]: writeDocument(levelFormat, yard()),
  'Prefabs/house.level.json': JSON.stringify({
    format: 1,
    entities: {
      room: { components: solid([6, 4, 6]) },
      door: { position: [0, 0, 2], components: solid([2, 3, 4], { operation: 'subtract' }) },
    },
  }),
  'wedge.obj': 'v 0 0 0\nv 1 0 0\nv 0 2 0\nv 0 0 5\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n',
  'checks.png': encode({
    width: 2,
    height: 2,
    channels: 3,
    data: new Uint8Array([RED, WHITE, WHITE, RED].flat()),
  }),
});

/** What is uppermost at some spots of the yard, as `[x, z, height]`. Null where the ground is open. */
export const YARD_SURFACES = {
  'a prefab’s cut solid': [10, 10, 7],
  'a painted hole': [21, 21, null],
  'beside that hole': [22.1, 21, 3],
  'a cut hole': [31, 21, null],
  'its rim': [32.7, 21, 3],
  'a mirrored mesh collider': [29, 9, 5.2],
  'a scaled capsule': [14, 24, 6],
  'a wall': [20, 2, 6],
};
