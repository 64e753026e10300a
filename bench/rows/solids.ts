import type { Vec3 } from '../../src/core/base/math/transform';
import { emptyCatalog } from '../../src/core/model/catalog/catalog';
import type { Entity } from '../../src/core/model/components/entity';
import { withEntities } from '../../src/core/model/level/entities';
import { emptyLevel, type Level } from '../../src/core/model/level/level';
import { resolveScene } from '../../src/core/scene/level/scene';
import { loadBooleans } from '../../src/core/scene/solids/booleans';
import { builtSolids } from '../../src/core/scene/solids/solids';
import { EntityView } from '../../src/three/entityView';
import { Models } from '../../src/three/models/models';
import { race, type Row } from '../measure';

const STEPS = 200;

interface Block {
  readonly position: Vec3;
  readonly size: Vec3;
}

/** Five solids each: a shell, and then its room, doorway and two windows. No two are alike. */
const buildings = (solids: number): Block[][] =>
  Array.from({ length: solids / 5 }, (_, index) => {
    const [x, z, width] = [14 * (index % 20), 14 * Math.floor(index / 20), 8 + index / 200];
    return [
      { position: [x, 0, z], size: [width, 4, 8] },
      { position: [x, 0.25, z], size: [width - 0.5, 3.5, 7.5] },
      { position: [x, 0.25, z + 4], size: [1.5, 2.25, 1] },
      { position: [x - 2, 1, z - 4], size: [1, 1.5, 1] },
      { position: [x + 2, 1, z - 4], size: [1, 1.5, 1] },
    ];
  });

const townOf = (blocks: Block[][]): Level =>
  withEntities(emptyLevel, [
    ['town', {}],
    ...blocks.flatMap((building, index) =>
      building.map(({ position, size }, part): [string, Entity] => {
        const solid = { type: 'solid', size, operation: part > 0 ? 'subtract' : 'add' };
        return [`b${index}-${part}`, { parent: 'town', position, components: { solid } }];
      }),
    ),
  ]);

/** Drags a doorway along its wall: from each draft, to the Scene, to what a view draws. */
function dragger(level: Level): () => void {
  const files = { read: async () => undefined, list: async () => [] };
  const view = new EntityView(new Models(files, emptyCatalog, () => undefined));
  const door = level.entities.get('b0-2')!;
  let scene = resolveScene(level, emptyCatalog);
  return () => {
    for (let step = 0; step < STEPS; step++) {
      const position = door.position!.with(0, step / 100) as Vec3;
      const draft = withEntities(level, [['b0-2', { ...door, position }]]);
      view.show((scene = resolveScene(draft, emptyCatalog, scene)));
    }
  };
}

export const rows: Row[] = [
  {
    job: 'Dragging one solid among 2,000 under one parent',
    beside: 'the same among 20',
    target: { atMost: 1.5 },
    async measure() {
      await loadBooleans();
      const [many, few] = await race(
        dragger(townOf(buildings(2000))),
        dragger(townOf(buildings(20))),
      );
      return [many / STEPS, few / STEPS];
    },
  },
  {
    job: 'Building 2,000 solids',
    beside: 'bare manifold-3d on the same booleans',
    target: { atMost: 1.5 },
    async measure() {
      const { Manifold } = await loadBooleans();
      const blocks = buildings(2000);
      const level = townOf(blocks);
      function bare(building: Block[]): unknown {
        const cubes = building.map(({ size }) => Manifold.cube(size, true));
        const placed = building.map(({ position: [x, y, z], size }, at) =>
          cubes[at].translate(x, y + size[1] / 2, z),
        );
        const result = Manifold.difference(placed);
        const mesh = result.getMesh();
        for (const each of [...cubes, ...placed, result]) each.delete();
        return mesh;
      }
      // A catalog of its own, so that nothing is remembered from the last round.
      return race(
        () => builtSolids(resolveScene(level, { ...emptyCatalog })),
        () => blocks.map(bare),
      );
    },
  },
];
