import type { MapPoint } from '../../../base/math/plane';
import type { Entity } from '../../../model/components/entity';
import { house } from './house';
import { chainOf, QUARTERS, spotIn, type Block, type Entities, type Nodes } from './plan';
import { COTTAGE, LAMP_POST, YARD } from './prefabs';

/** From the middle of a street to that of the first plot beside it, and of the second. */
const [NEAR, FAR] = [9, 19];
/** Half the sides of a garden, whose fence is so 25 m long. */
const GARDEN: MapPoint = [3.75, 2.5];
/** From the crossroads to each end of a guard's beat. */
const BEAT = 18;

/** The yaw that turns +Z towards the street along x, or along z, from the side with this sign. */
const towardsXStreet = (south: number): number => (south > 0 ? 180 : 0);
const towardsZStreet = (east: number): number => (east > 0 ? -90 : 90);

const cornerHouses = (block: Block): Entities =>
  QUARTERS.flatMap(([east, south], index) =>
    house(
      `${block.id}-house${index + 1}`,
      spotIn(block, east * NEAR, south * NEAR),
      block.random() < 0.5 ? towardsXStreet(south) : towardsZStreet(east),
      block.random,
    ),
  );

function instances(block: Block): Entities {
  const placed = (prefab: string, x: number, z: number, yaw = 0): Entity => ({
    prefab,
    anchor: 'ground',
    position: spotIn(block, x, z),
    rotation: [0, yaw, 0],
  });
  const any = (): string => (block.random() < 0.8 ? COTTAGE : YARD);
  return [
    ...QUARTERS.flatMap(([east, south]) => [
      placed(any(), east * FAR, south * NEAR, towardsXStreet(south)),
      placed(any(), east * NEAR, south * FAR, towardsZStreet(east)),
    ]),
    placed(COTTAGE, FAR, -FAR, -45),
    placed(LAMP_POST, 3.8, 3.8),
  ].map((entity, index) => [`${block.id}-plot${index + 1}`, entity]);
}

const gardens = (block: Block): Nodes =>
  [-FAR, FAR].flatMap((middle, index) =>
    chainOf(
      `${block.id}-garden${index + 1}`,
      QUARTERS.map(([east, south]) => ({
        kind: 'row',
        position: spotIn(block, middle + east * GARDEN[0], middle + south * GARDEN[1]),
        object: 'fence',
        post: 'fencePost',
        stretch: true,
      })),
      true,
    ),
  );

/** Four houses of solids, ten prefab instances, 50 m of fence, and a guard for each street. */
export function fillBlock(block: Block): { entities: Entities; nodes: Nodes } {
  const beats = [
    [spotIn(block, -BEAT, 1), spotIn(block, BEAT, 1)],
    [spotIn(block, -1, -BEAT), spotIn(block, -1, BEAT / 2)],
  ].map((ends, index) =>
    chainOf(
      `${block.id}-beat${index + 1}`,
      ends.map((position) => ({ kind: 'patrol', position, wait: 2, mode: 'backAndForth' })),
    ),
  );
  const guards: Entities = beats.map(([[start, { position }]], index) => [
    `${block.id}-guard${index + 1}`,
    { object: 'guard', anchor: 'ground', position, components: { patrol: { start } } } as Entity,
  ]);
  return {
    entities: [...cornerHouses(block), ...instances(block), ...guards],
    nodes: [...gardens(block), ...beats.flat()],
  };
}
