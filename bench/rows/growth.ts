import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { seededRandom } from '../../src/core/base/random';
import { withTerrain } from '../../src/core/edit/terrain/addTerrain';
import { emptyCatalog } from '../../src/core/model/catalog/catalog';
import type { Entity } from '../../src/core/model/components/entity';
import type { Doodad } from '../../src/core/model/doodads/cell';
import { withEntities } from '../../src/core/model/level/entities';
import { emptyLevel, type Level } from '../../src/core/model/level/level';
import { withDoodadsAdded } from '../../src/core/scene/doodads/doodads';
import { Game } from '../../src/runtime/game';
import { folderWith, sampleWith } from '../../test/support/files';
import { levelFile, tenfoldRows, type Sizes } from '../growth';
import { hillfort } from '../levelJobs';
import { race, type Row } from '../measure';
import { buildProduct, once, textOf } from '../reference';

/** A chain of boxes, each the child of the last, and a guard who needs the navigation mesh. */
function startWithDepth(depth: number): () => Promise<void> {
  const link = (_: unknown, index: number): [string, Entity] => [
    `link${index}`,
    {
      ...(index > 0 && { parent: `link${index - 1}` }),
      position: index % 100 === 0 ? [index === 0 ? 10 : -198, 0, 2] : [2, 0, 0],
      components: { body: { type: 'collider' } },
    },
  ];
  const guard: Entity = { position: [0, 0, -20], components: { patrol: { type: 'patrol' } } };
  const level = withEntities(
    {
      ...emptyLevel,
      graphNodes: emptyLevel.graphNodes.set('post', { kind: 'patrol', position: [9, 0, -20] }),
    },
    [...Array.from({ length: depth }, link), ['guard', guard]],
  );
  return async () => {
    const game = await Game.start({ level: { ...level }, catalog: { ...emptyCatalog } });
    game.tick();
    game.dispose();
  };
}

function planted(amount: number, side: number, kindAt: (index: number) => string): Level {
  const random = seededRandom(1);
  const along = (): number => Math.round(random() * side * 100) / 100;
  const doodad = (_: unknown, index: number): Doodad => ({
    kind: kindAt(index),
    ...{ x: along(), y: 0, z: along() },
    ...{ yaw: index % 360, scale: 1, pitch: 0, roll: 0, source: '' },
  });
  return withDoodadsAdded(
    withTerrain(emptyLevel, { width: 33, depth: 33, spacing: side / 32 }),
    Array.from({ length: amount }, doodad),
  );
}

/** Each kind has a folder, an `editor.xml` and a model of its own. */
function packWithKinds(kinds: number): () => Promise<void> {
  const library = Array.from({ length: kinds }, (_, index) => [
    [`Doodads/kind${index}/editor.xml`, '<editor><model src="shape.obj" /></editor>'],
    [`Doodads/kind${index}/shape.obj`, `v 0 0 0\nv 1 0 0\nv 0 ${index + 1} 0\nf 1 2 3\n`],
  ]);
  const root = folderWith({
    'Levels/main.level.json': textOf(planted(kinds, 256, (index) => `kind${index}`)),
    ...Object.fromEntries(library.flat()),
  });
  return () => hillfort('pack', join(root, 'Levels/main.level.json'), '-o', join(root, 'main.zip'));
}

/** The whole command, as a user or CI runs it. */
function playShortTests(amount: number): () => void {
  const steps = [{ wait: 0.25 }, { expectVariable: 'opened', of: 'gate', equals: false }];
  const test = JSON.stringify({ format: 1, level: 'outpost', steps });
  const tests = Array.from({ length: amount }, (_, index) => [
    `Short/${index}.playtest.json`,
    test,
  ]);
  const root = sampleWith(Object.fromEntries(tests));
  return () => execFileSync(process.execPath, ['dist/cli.js', 'play', join(root, 'Short')]);
}

const CRATES = 5000;
const TICKS = 120;

async function restingCrates(): Promise<[number, number]> {
  const crate = (_: unknown, index: number): [string, Entity] => [
    `crate${index}`,
    {
      position: [4 + 2 * (index % 71), 0.5, 4 + 2 * Math.floor(index / 71)],
      components: { body: { type: 'collider' }, weight: { type: 'rigidBody' } },
    },
  ];
  const level = withEntities(emptyLevel, Array.from({ length: CRATES }, crate));
  const game = await Game.start({ level, catalog: emptyCatalog });
  const { space, engine } = game.physics;
  const sleepers = (world: typeof space): number =>
    world.bodies.getAll().filter((body) => body.isSleeping()).length;
  while (sleepers(space) < CRATES) {
    assert.ok(game.ticks < 1000, 'The crates do not come to rest.');
    game.tick();
  }
  const bare = engine.World.restoreSnapshot(space.takeSnapshot());
  const ticking = (tick: () => void) => (): void => {
    for (let done = 0; done < TICKS; done++) tick();
  };
  const [ours, peer] = await race(
    ticking(() => game.tick()),
    ticking(() => bare.step()),
  );
  assert.ok(sleepers(bare) >= CRATES && !game.outcome);
  return [ours / TICKS, peer / TICKS];
}

const KINDS = ['pine', 'birch', 'oak', 'bush', 'rock'];
/** As dense as the reference level, on a terrain too small to count. */
const forestOf = (amount: number): string =>
  levelFile(
    planted(amount, 32 * Math.ceil(Math.sqrt(amount) / 10), (index) => KINDS[index % KINDS.length]),
  );
const forests = once((): Sizes => ({
  whole: forestOf(1e6),
  tenth: forestOf(1e5),
  least: forestOf(KINDS.length),
}));

export const rows: Row[] = [
  {
    job: 'Start Play with colliders whose parents are 10,000 deep',
    beside: 'the same 1,000 deep',
    target: { atMost: 12 },
    measure: () => race(startWithDepth(10_000), startWithDepth(1000), 5),
  },
  {
    job: '`pack` with 2,000 kinds of doodad, in a warm process',
    beside: 'the same with 200',
    target: { atMost: 12 },
    measure: () => race(packWithKinds(2000), packWithKinds(200), 3),
  },
  {
    job: '`hillfort play` on twenty play-tests of the sample, each a quarter of a second',
    beside: 'the same on one of them',
    target: { atMost: 3 },
    measure() {
      buildProduct();
      return race(playShortTests(20), playShortTests(1), 3);
    },
  },
  {
    job: 'A tick with 5,000 resting crates',
    beside: 'a step of a bare Rapier world with the same bodies',
    target: { atMost: 1.5 },
    measure: restingCrates,
  },
  ...tenfoldRows(
    'Check, bake and load a level of 1,000,000 doodads alone',
    'the same with 100,000',
    'ship',
    forests,
  ),
];
