import assert from 'node:assert/strict';
import fc from 'fast-check';
import { IDENTITY, relativeTo, transformPoint } from '../../../../src/core/base/math/transform';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import { SOLID_SHAPES } from '../../../../src/core/model/components/builtIn/solid';
import { resolveScene } from '../../../../src/core/scene/level/scene';
import { loadBooleans } from '../../../../src/core/scene/solids/booleans';
import { sizeInMetres, stepCount } from '../../../../src/core/scene/solids/shapes';
import { allSolids } from '../../../../src/core/scene/solids/solids';
import { isWatertight, sceneWith, solidAt, volumeOf } from '../../../support/solids';

// Halves of a metre and right angles, so that many faces are flush.
const halves = (min, max) => fc.integer({ min: 2 * min, max: 2 * max }).map((n) => n / 2);
const triple = (each) => fc.tuple(each, each, each);
const outline = fc.array(fc.tuple(halves(0, 2), halves(0, 2)), { minLength: 3, maxLength: 6 });
const star = fc
  .array(halves(1, 4), { minLength: 5, maxLength: 12 })
  .map((radii) =>
    radii.map((radius, at) =>
      [Math.cos, Math.sin].map((wave) =>
        Math.round(2 * radius * wave((2 * Math.PI * at) / radii.length)),
      ),
    ),
  );
const entity = fc
  .record({
    position: triple(halves(-1.5, 1.5)),
    size: triple(halves(1, 5)),
    rotation: fc.oneof(fc.constant([0, 0, 0]), triple(fc.constantFrom(0, 90, 180, 30, 77))),
    scale: fc.oneof(fc.constant([1, 1, 1]), triple(fc.constantFrom(1, -1, 0.5, 2))),
    parent: fc.constantFrom(undefined, undefined, undefined, 'group'),
    shape: fc.constantFrom(...SOLID_SHAPES),
    operation: fc.constantFrom('add', 'subtract'),
    sides: fc.integer({ min: 3, max: 24 }),
    corners: fc.oneof(outline, star),
  })
  .map(({ position, size, rotation, scale, parent, ...fields }) =>
    solidAt(position, size, fields, { rotation, scale, parent }),
  );
const entities = fc
  .array(entity, { minLength: 3, maxLength: 7 })
  .map((list) => ({ group: { rotation: [0, 20, 0] }, ...list }));

function isInPolygon(corners, x, z) {
  const crossings = corners.filter(([x1, z1], at) => {
    const [x2, z2] = corners.at(at - 1);
    return z1 > z !== z2 > z && x < x1 + ((z - z1) * (x2 - x1)) / (z2 - z1);
  });
  return crossings.length % 2 === 1;
}

/** From the definition of each shape, in a unit box. It uses no mesh. */
function contains({ fields, world }, point) {
  const { position } = relativeTo(world, { ...IDENTITY, position: point });
  const [x, y, z] = position.map((value, axis) => value / fields.size[axis]);
  if (Math.abs(x) > 0.5 || Math.abs(z) > 0.5 || y < 0 || y > 1) return false;
  if (fields.shape === 'box') return true;
  if (fields.shape === 'ramp') return y < 0.5 - z;
  if (fields.shape === 'stairs') {
    const steps = stepCount(sizeInMetres(fields, world.scale));
    return y < Math.ceil((0.5 - z) * steps) / steps;
  }
  if (fields.shape === 'cylinder') {
    const wedge = (2 * Math.PI) / fields.sides;
    const angle = (Math.atan2(z, x) + 2 * Math.PI) % wedge;
    return Math.hypot(x, z) * Math.cos(angle - wedge / 2) < Math.cos(wedge / 2) / 2;
  }
  const [u, v] = [x, z].map((share, axis) => {
    const values = fields.corners.map((corner) => corner[axis]);
    return Math.min(...values) + (share + 0.5) * (Math.max(...values) - Math.min(...values));
  });
  return isInPolygon(fields.corners, u, v);
}

const SAMPLES = 1500;
/** A sequence that fills a cube evenly. */
const sample = (index) => [0.8191725, 0.6710436, 0.5497005].map((step) => (0.5 + step * index) % 1);

describe('random solids', () => {
  before(loadBooleans);

  it('are watertight, with the volume that sampling points gives', () => {
    let cut = 0;
    fc.assert(
      fc.property(entities, (records) => {
        const solids = allSolids(sceneWith(records)).filter(({ placed }) => !placed.problem);
        const cutters = solids.filter(({ placed }) => placed.fields.operation === 'subtract');
        for (const { placed, mesh, isCut } of solids.filter((each) => !cutters.includes(each))) {
          assert.ok(isWatertight(mesh));
          const siblings = cutters.filter((each) => each.placed.parent === placed.parent);
          const [width, height, depth] = placed.fields.size;
          let inside = 0;
          for (let index = 0; index < SAMPLES; index++) {
            const [x, y, z] = sample(index);
            const point = transformPoint(placed.world, [
              (x - 0.5) * width,
              y * height,
              (z - 0.5) * depth,
            ]);
            if (contains(placed, point) && !siblings.some((each) => contains(each.placed, point)))
              inside++;
          }
          const share = volumeOf(mesh) / (width * height * depth);
          assert.ok(
            Math.abs(share - inside / SAMPLES) < 0.02,
            `${share}, sampled ${inside / SAMPLES}`,
          );
          cut += Number(isCut);
        }
      }),
      { seed: 20, numRuns: 120 },
    );
    assert.ok(cut > 100, `${cut} were cut`);
  });

  it('of absurd numbers are built whole or named as a problem, and never throw', () => {
    const absurd = fc.constantFrom(
      1,
      1,
      1,
      2,
      3,
      0.5,
      -1,
      0,
      0.001,
      1e-50,
      1e4,
      1e50,
      1e308,
      -1e308,
    );
    const rarely = (usual) =>
      fc.oneof({ arbitrary: usual, weight: 4 }, { arbitrary: triple(absurd), weight: 1 });
    const odd = fc
      .record({
        position: rarely(triple(halves(0, 1))),
        size: rarely(triple(fc.constantFrom(0.001, 1, 3))),
        scale: rarely(fc.constant([1, 1, 1])),
        shape: fc.constantFrom(...SOLID_SHAPES, 'prism', 'prism'),
        operation: fc.constantFrom('add', 'subtract'),
        corners: fc.oneof(outline, star, fc.array(fc.tuple(absurd, absurd), { maxLength: 5 })),
      })
      .map(({ position, size, scale, ...fields }) => solidAt(position, size, fields, { scale }));
    fc.assert(
      fc.property(fc.array(odd, { minLength: 4, maxLength: 6 }), (records) =>
        allSolids(sceneWith(records)).every(
          ({ mesh }) => isWatertight(mesh) && mesh.positions.every(Number.isFinite),
        ),
      ),
      { seed: 22, numRuns: 400 },
    );
  });

  it('are the same after edits as when built afresh', () => {
    const edit = fc.tuple(
      fc.nat(7),
      fc.option(entity, { nil: undefined }),
      fc.constantFrom(0, 0, 15, 300),
    );
    const built = (scene) => allSolids(scene).map(({ placed, mesh }) => [placed.entity, mesh]);
    fc.assert(
      fc.property(entities, fc.array(edit, { maxLength: 5 }), (records, edits) => {
        let scene = sceneWith(records);
        for (const [id, record, x] of edits) {
          built(scene);
          const moved = record && { ...record, position: record.position.with(0, x) };
          const level = { ...scene.level, entities: scene.level.entities.set(String(id), moved) };
          scene = resolveScene(level, emptyCatalog, scene);
          assert.deepEqual(built(scene), built(resolveScene(level, emptyCatalog)));
        }
      }),
      { seed: 21, numRuns: 30 },
    );
  });
});
