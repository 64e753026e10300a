import assert from 'node:assert/strict';
import fc from 'fast-check';
import {
  withoutScatterRule,
  withScatterRule,
  withScatterRuleMoved,
} from '../../../../src/core/edit/scatter/rules';
import { withFields, withPaintable } from '../../../../src/core/edit/terrain/paintable';
import {
  HOLES,
  layerChannel,
  maskChannel,
  readSamples,
  writeSamples,
} from '../../../../src/core/model/heightfield/channel';
import {
  readPaintedWater,
  writePaintedWater,
} from '../../../../src/core/model/heightfield/heights';
import { withWeight } from '../../../../src/core/model/level/doodadGroups';
import { withEntities } from '../../../../src/core/model/level/entities';
import { groundCoverOf } from '../../../../src/core/scene/cover/groundCover';
import { withDoodadsAdded } from '../../../../src/core/scene/doodads/doodads';
import { DoodadBatch } from '../../../../src/core/scene/doodads/sceneCell';
import { withNodes } from '../../../../src/core/scene/graphs/graphs';
import { flatLevel } from '../../../support/headlessEditor';
import { doodadAt, withMaskWhere } from '../../../support/libraryLevels';
import {
  grown,
  grownIn,
  linesOf,
  ruledLevel,
  sceneOf,
  withCone,
  withinCircle,
} from '../../../support/scatterLevels';

const SIDE = 128;
const RULES = {
  woods: {
    group: 'forest',
    spacing: 3,
    density: 0.04,
    maxSlope: 25,
    protect: ['camp'],
    align: 0.5,
    buildingDistance: 3,
  },
  bushes: {
    group: 'shrubs',
    order: 1,
    spacing: 2,
    density: 0.1,
    waterDistance: 3,
    roadDistance: 2,
    rowDistance: 2,
    edgeWidth: 4,
    edgeScale: 0.5,
  },
  reeds: { group: 'meadow', order: 2, spacing: 1, density: 0.1, layer: 'sand', clumping: 0.5 },
  grass: {
    group: 'meadow',
    groundCover: true,
    density: 3,
    maxSlope: 20,
    avoidLayer: 'sand',
    buildingDistance: 1,
  },
};
/** In metres: the shores, edges and spacings above, one after another, and a road's shoulder. */
const REACH = 22;

const START = ruledLevel(
  RULES,
  withPaintable(
    withMaskWhere(flatLevel(SIDE + 1), 'camp', () => false),
    'layers',
    'sand',
    { rule: { nearWater: 5 } },
  ),
);

const painting = (channel, weight) => (level, circle) =>
  withinCircle(
    level,
    (from, region) => readSamples(from, channel, region),
    (to, values, region) => writeSamples(to, channel, values, region),
    circle,
    () => weight,
  );
const linking =
  (kind) =>
  (level, [x, z, radius], id) =>
    withNodes(level, [
      [`${id}a`, { kind, position: [x - radius, 0, z], next: [`${id}b`] }],
      [`${id}b`, { kind, position: [x + radius, 0, z] }],
    ]);
const LOCAL_EDITS = [
  (level, circle) => withCone(level, circle, circle[2]),
  (level, circle) => withinCircle(level, readPaintedWater, writePaintedWater, circle, () => 1),
  painting(maskChannel('camp'), 255),
  painting(layerChannel('sand'), 200),
  painting(HOLES, 1),
  ...['road', 'river', 'row', 'wall'].map(linking),
  (level, [x, z]) => withDoodadsAdded(level, [doodadAt('rock', x, z)]),
  (level, [x, z, radius], id) =>
    withEntities(level, [
      [
        id,
        {
          anchor: 'ground',
          position: [x, 0, z],
          components: { c: { type: 'collider', size: [radius, 2, radius] } },
        },
      ],
    ]),
  (level, [x, z, radius], id) => ({
    ...level,
    scatterErasures: level.scatterErasures.set(id, {
      rule: radius > 6 ? 'woods' : 'grass',
      radius,
      spots: [[x, z]],
    }),
  }),
];
const WIDE_EDITS = [
  (level, [, , radius]) =>
    withScatterRule(level, 'woods', { ...RULES.woods, density: radius / 200 }),
  (level) => withoutScatterRule(level, 'woods'),
  (level) => withScatterRuleMoved(level, 'bushes', -2),
  (level, [, , radius]) => withWeight(level, 'forest', 'oak', radius),
  (level, [, , radius]) => withFields(level, 'layers', 'sand', { rule: { minSlope: radius } }),
  () => START,
];

// Near the chunks' borders, where an update is most likely to miss something.
const coordinate = fc
  .tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: -15, max: 15 }))
  .map(([chunk, off]) => 32 * chunk + off);
const editAmong = (edits) =>
  fc.record({
    edit: fc.nat(edits.length - 1).map((at) => edits[at]),
    circle: fc.tuple(coordinate, coordinate, fc.integer({ min: 2, max: 10 })),
    // There are few ids, so that a later edit moves what an earlier one made.
    id: fc.constantFrom('p', 'q'),
    isRead: fc.boolean(),
  });
const check = (numRuns, ...property) =>
  fc.assert(fc.property(...property), { seed: 22, numRuns, endOnFailure: true });

describe('scatter rules, as a level is edited', () => {
  it('give the same scene updated as made afresh', () => {
    const edits = fc.array(editAmong([...LOCAL_EDITS, ...LOCAL_EDITS, ...WIDE_EDITS]), {
      minLength: 5,
      maxLength: 8,
    });
    const coverOf = (scene) =>
      groundCoverOf(scene).map((cover) => Buffer.from(cover.readDensityMap()).toString('hex'));
    const placed = ({ level }, { doodads }) =>
      DoodadBatch.allIn(level, doodads).map((batch) => batch.matrices());
    check(12, edits, (steps) => {
      let [level, scene] = [START, sceneOf(START)];
      const drawn = new Map();
      const draw = () => {
        for (const [, cell] of scene.doodads)
          if (!drawn.has(cell)) drawn.set(cell, placed(scene, cell));
        return coverOf(scene);
      };
      draw();
      for (const { edit, circle, id, isRead } of steps) {
        scene = sceneOf((level = edit(level, circle, id)), scene);
        if (isRead) draw();
      }
      const [cover, fresh] = [draw(), sceneOf(level)];
      assert.deepEqual(
        scene.level.doodads.diff(fresh.level.doodads).map(({ id }) => id),
        [],
      );
      for (const [id, cell] of fresh.doodads)
        assert.deepEqual(drawn.get(scene.doodads.get(id)), placed(fresh, cell));
      assert.ok(cover.join() === coverOf(fresh).join(), 'The ground cover differs.');
    });
  });

  it('change no doodad far from an edit, and keep the cells there as they are', () => {
    const before = sceneOf(START);
    const { doodads } = before;
    check(24, editAmong(LOCAL_EDITS), ({ edit, circle, id }) => {
      const [x, z, radius] = circle;
      const after = sceneOf(edit(START, circle, id), before);
      const isFar = (doodad) => Math.hypot(doodad.x - x, doodad.z - z) > radius + REACH;
      for (const rule of Object.keys(RULES)) {
        const [old, current] = [before, after].map((scene) =>
          linesOf(grownIn(scene, rule).filter(isFar)),
        );
        assert.deepEqual(current, old);
      }
      for (const [cellId, cell] of doodads) {
        const [column, row] = cellId.split(/[_~]/).map((index) => 32 * Number(index) + 16);
        if (Math.max(Math.abs(column - x), Math.abs(row - z)) > 64)
          assert.equal(after.doodads.get(cellId), cell);
      }
    });
  });

  it('only add when the density rises', () => {
    const land = withCone(flatLevel(65), [30, 30, 12], 9);
    const density = fc.integer({ min: 1, max: 300 }).map((amount) => amount / 1000);
    check(
      30,
      density,
      density,
      fc.constantFrom(0, 0.3, 2, 5),
      fc.integer(),
      (low, more, spacing, seed) => {
        const [few, many] = [low, low + more].map((each) => {
          const woods = {
            group: 'forest',
            density: each,
            spacing,
            seed,
            maxSlope: 30,
            edgeWidth: 3,
            edgeScale: 0.5,
          };
          return new Set(linesOf(grown(ruledLevel({ woods }, land), 'woods')));
        });
        assert.deepEqual(
          [...few].filter((line) => !many.has(line)),
          [],
        );
      },
    );
  });
});
