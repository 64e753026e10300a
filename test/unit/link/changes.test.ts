import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readBaked } from '../../../src/core/io/baked/readBaked';
import { LinkFeed } from '../../../src/core/io/link/feed';
import { emptyCatalog } from '../../../src/core/model/catalog/catalog';
import {
  HEIGHTS,
  HOLES,
  layerChannel,
  WATER,
  writeSamples,
} from '../../../src/core/model/heightfield/channel';
import { withDoodadsAdded } from '../../../src/core/scene/doodads/doodads';
import { resolveScene } from '../../../src/core/scene/level/scene';
import { UpdateReader } from '../../../src/runtime/link/linkUpdate';
import { play } from '../../support/game';
import { levelOf } from '../../support/headlessEditor';

const SIDE = 70;
const files = { read: async () => undefined, list: async () => [] };
const land = (entities = {}) =>
  levelOf({
    terrain: { width: SIDE, depth: SIDE, origin: [0, 0] },
    layers: { sand: { color: '#ccbb88', rule: { minSlope: 10 } } },
    doodadGroups: { plants: { members: { k0: 1 } } },
    scatterRules: {
      woods: { group: 'plants', density: 0.01, maxSlope: 20 },
      grass: { group: 'plants', groundCover: true, maxSlope: 20 },
    },
    entities,
  });

/** Gives the update that takes a game to each level that it is called with. */
function feeder() {
  const feed = new LinkFeed(
    { preset: 'gltf', assets: false, play: true, keep: true },
    { warn: assert.fail },
  );
  const reader = new UpdateReader();
  let scene;
  return async (level) => {
    scene = resolveScene(level, emptyCatalog, scene);
    const bytes = await feed.next({ file: 'a.level.json', files, scene });
    return bytes && reader.read(readBaked(bytes));
  };
}

/** What an engine would keep, by the rules of docs/live-link.md. */
class Engine {
  apply(update) {
    const { level, patch } = update;
    if (update.isWhole) {
      const { heights, water, holes, layers } = level.terrain;
      const blank = (Packed, value) => new Packed(SIDE * SIDE).fill(value);
      this.samples = [
        heights,
        water ?? blank(Float32Array, NaN),
        holes ?? blank(Uint8Array, 0),
        layers[0].weights,
        level.sectionsOf('coverDensity')[0].columns.get('weight').values,
      ];
      [this.entities, this.doodads] = [{}, []];
    }
    for (const id of update.removed) delete this.entities[id];
    for (const entity of update.entities) this.entities[entity.id] = entity;
    this.doodads = this.doodads.filter(({ cell }) => !update.cells.includes(cell));
    for (const [kind, { positions, cells }] of update.doodads)
      cells.forEach((cell, at) =>
        this.doodads.push({ cell, place: `${kind} ${positions.subarray(3 * at, 3 * at + 3)}` }),
      );
    if (level.section('walls')) this.graphs = [level.walls, level.graphs];
    for (let row = 0; row < (patch?.depth ?? 0); row++) {
      [
        patch.heights,
        patch.water,
        patch.holes,
        patch.layers.get('sand'),
        patch.coverDensities.get('grass'),
      ].forEach((values, at) =>
        this.samples[at].set(
          values.subarray(row * patch.width, (row + 1) * patch.width),
          (patch.row + row) * SIDE + patch.column,
        ),
      );
    }
    this.records = update.playable.level.entities.sorted();
    return this;
  }

  get state() {
    const samples = this.samples.map((values) => values.join());
    return { ...this, samples, doodads: this.doodads.map(({ place }) => place).sort() };
  }
}

const withEntity = (id, record) => (level) => ({
  ...level,
  entities: level.entities.set(id, record),
});
const paint = (channel, value, column, row) => (level) =>
  writeSamples(level, channel, new Array(36).fill(value), { column, row, width: 6, depth: 6 });

const spot = fc.integer({ min: 0, max: SIDE - 7 });
const EDITS = {
  place: (x, z, n) =>
    withEntity(`e${n}`, {
      position: [x, 0, z],
      anchor: 'ground',
      components: { it: { type: 'light', range: x + 1 } },
    }),
  adopt: (x, z, n) => withEntity(`e${n + 1}`, { parent: `e${n}`, position: [1, x, z] }),
  move: (x, z, n) => (level) =>
    withEntity(`e${n}`, { ...level.entities.get(`e${n}`), position: [z, 0, x] })(level),
  remove: (_x, _z, n) => withEntity(`e${n}`, undefined),
  sculpt: (x, z, n) => paint(HEIGHTS, 100 * n, x, z),
  flood: (x, z, n) => paint(WATER, 150 * n, x, z),
  dig: (x, z, n) => paint(HOLES, n % 2, x, z),
  layer: (x, z, n) => paint(layerChannel('sand'), 60 * n, x, z),
  plant: (x, z, n) => (level) =>
    withDoodadsAdded(level, [
      { kind: `k${n % 2}`, x, y: 0, z, yaw: 0, scale: 1, pitch: 0, roll: 0, source: '' },
    ]),
  graph: (x, z, n) => (level) => {
    const kind = n % 2 ? 'wall' : 'road';
    const nodes = [
      [`${kind}1`, { kind, position: [x, 0, z], next: [`${kind}2`] }],
      [`${kind}2`, { kind, position: [z + 3, 0, 35] }],
    ];
    return { ...level, graphNodes: level.graphNodes.with(nodes) };
  },
};

describe("the live link's changes", () => {
  it('bring a game to the state that the whole level would, however many it skips', async () => {
    const edit = fc.tuple(
      fc.constantFrom(...Object.keys(EDITS)),
      spot,
      spot,
      fc.nat(3),
      fc.boolean(),
    );
    const property = fc.asyncProperty(
      fc.array(edit, { minLength: 8, maxLength: 16 }),
      async (edits) => {
        let level = land();
        const next = feeder();
        const engine = new Engine().apply(await next(level));
        for (const [index, [name, x, z, n, isSkipped]] of edits.entries()) {
          level = EDITS[name](x, z, n)(level);
          const update = isSkipped && index < edits.length - 1 ? undefined : await next(level);
          assert.ok(!update?.isWhole);
          if (update) engine.apply(update);
        }
        assert.deepEqual(engine.state, new Engine().apply(await feeder()(level)).state);
      },
    );
    await fc.assert(property, { seed: 24, numRuns: 15 });
  });

  it('carry a solid whose cutter has moved', async () => {
    const solid = (operation, size) => ({ components: { it: { type: 'solid', operation, size } } });
    const [next, level] = [
      feeder(),
      land({ wall: solid('add', [4, 4, 1]), door: solid('subtract', [1, 2, 2]) }),
    ];
    await next(level);
    const update = await next(
      withEntity('door', { ...level.entities.get('door'), position: [1, 0, 0] })(level),
    );
    assert.deepEqual(
      update.entities.map(({ id }) => id),
      ['door', 'wall'],
    );
    assert.ok(update.level.section('solidTriangles').rows > 12);
  });
});

describe("Hillfort's own game on the live link", () => {
  const block = (position) => ({
    position,
    components: { it: { type: 'collider', size: [6, 6, 1] } },
  });
  const level = land({
    start: { position: [30, 0, 30], components: { it: { type: 'playerStart' } } },
    gate: block([30, 0, 27]),
    coin: { position: [5, 0, 5] },
    crate: { position: [9, 0, 9] },
  });

  it('collides with a wall where it now is, and keeps the rest of the run', async () => {
    const [{ game, run, positionOf, problems }, next] = [await play(level), feeder()];
    game.world.destroy('coin');
    game.world.setPose('crate', { position: [1, 1, 1] });
    await game.apply(await next(level));
    run(2, { x: 0, z: -1 });
    assert.ok(game.player.feet[2] > 27.5);
    await game.apply(await next(withEntity('gate', block([30, 0, 22]))(level)));
    run(3, { x: 0, z: -1 });
    assert.ok(Math.abs(game.player.feet[2] - 22.9) < 0.2, `${game.player.feet}`);
    assert.deepEqual(
      [game.world.actors.has('coin'), positionOf('crate'), problems],
      [false, [1, 1, 1], []],
    );
  });

  it('grows no scatter rule, since it never looks at doodads', async () => {
    const { game, run } = await play(level);
    await game.apply(await feeder()(withEntity('gate', block([30, 0, 22]))(level)));
    run(0.1);
    assert.ok(!game.scene.scatter.latest());
    assert.ok(game.level.doodads.size > 0 && game.level.doodads === game.scene.level.doodads);
  });

  it('lifts the player onto a hill that is raised under it', async () => {
    const [{ game, run }, next] = [await play(level), feeder()];
    await game.apply(await next(level));
    const update = await next(paint(HEIGHTS, 500, 28, 28)(level));
    await game.apply(update);
    run(1);
    assert.ok(
      Math.abs(game.player.feet[1] - Math.max(...update.patch.heights)) < 0.1,
      `${game.player.feet}`,
    );
    assert.ok(game.player.feet[1] > 2);
  });

  it('sends a guard along a patrol that has been redrawn', async () => {
    const route = (x) => ({
      entities: { guard: { components: { it: { type: 'patrol', start: 'a', speed: 4 } } } },
      graphNodes: {
        a: { kind: 'patrol', position: [0, 0, 0], next: ['b'] },
        b: { kind: 'patrol', position: [x, 0, 0] },
      },
    });
    const [{ game, run, positionOf }, next] = [await play(route(20)), feeder()];
    run(1);
    assert.ok(positionOf('guard')[0] > 1);
    await game.apply(await next(levelOf(route(-20))));
    run(2);
    assert.ok(positionOf('guard')[0] < -2);
  });
});
