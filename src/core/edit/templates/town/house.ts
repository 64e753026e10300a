import type { Vec3 } from '../../../base/math/transform';
import type { Random } from '../../../base/random';
import type { Entity } from '../../../model/components/entity';
import { pick, type Entities } from './plan';

const WALL_COLORS = ['#eadbb8', '#d9c7a3', '#e6d2c0', '#c9c2b4', '#dcb98c'];
const ROOF_COLORS = ['#a8513a', '#8f4632', '#b5683f', '#5f6670'];
const [WIDTH, DEPTH, WALL, EAVES] = [7, 8, 0.3, 0.5];
/** How far the walls reach into the ground, which may slope. */
const FOOTING = 1;

/** Five solids under one entity: walls, a room, a door towards +Z, windows and a roof. */
export function house(id: string, position: Vec3, yaw: number, random: Random): Entities {
  const [height, ridge] = [pick(random, [3.5, 4.5, 6]), pick(random, [2.5, 3, 3.5])];
  const part = (name: string, placed: Entity, fields: object): Entities[number] => [
    `${id}-${name.toLowerCase()}`,
    { name, parent: id, ...placed, components: { solid: { type: 'solid', ...fields } } },
  ];
  const cut = (name: string, at: Vec3, size: Vec3): Entities[number] =>
    part(name, { position: at }, { size, operation: 'subtract' });
  return [
    [id, { name: 'House', anchor: 'ground', position, rotation: [0, yaw, 0] }],
    part(
      'Walls',
      { position: [0, -FOOTING, 0] },
      { size: [WIDTH, height + FOOTING, DEPTH], color: pick(random, WALL_COLORS) },
    ),
    cut('Room', [0, 0.1, 0], [WIDTH - 2 * WALL, height - 0.5, DEPTH - 2 * WALL]),
    cut('Door', [0, 0.1, DEPTH / 2], [1.4, 2.3, 1]),
    cut('Windows', [0, 1.3, 0], [WIDTH + 1, 1.2, 2.4]),
    // A prism lies on its side, so its height is the roof's length.
    part(
      'Roof',
      { position: [0, height + ridge / 2, -DEPTH / 2 - EAVES], rotation: [90, 0, 0] },
      {
        shape: 'prism',
        size: [WIDTH + 2 * EAVES, DEPTH + 2 * EAVES, ridge],
        color: pick(random, ROOF_COLORS),
      },
    ),
  ];
}
