import type { Entity } from '../../../model/components/entity';
import { withEntities } from '../../../model/level/entities';
import { emptyLevel, type Level } from '../../../model/level/level';

export const [COTTAGE, YARD, LAMP_POST] = ['town/cottage', 'town/yard', 'town/lampPost'];

const standing = (object: string, x: number, z: number, yaw = 0): Entity => ({
  object,
  anchor: 'ground',
  position: [x, 0, z],
  rotation: [0, yaw, 0],
});

const prefab = (entities: Record<string, Entity>): Level =>
  withEntities(emptyLevel, Object.entries(entities));

/** By name. Each faces +Z. */
export const townPrefabs = (): Record<string, Level> => ({
  [COTTAGE]: prefab({
    hut: standing('hut', 0, 0),
    crate: standing('crate', 2.6, 2.2, 25),
    post: standing('fencePost', -2.4, 2.6),
  }),
  [YARD]: prefab({
    left: standing('crate', -1.2, 0),
    right: standing('crate', 0, 0.1, 8),
    top: { object: 'crate', parent: 'left', position: [0.5, 1, 0], rotation: [0, 20, 0] },
    barrel: standing('barrel', 1.5, 0.8),
  }),
  [LAMP_POST]: prefab({ lamp: standing('lamp', 0, 0) }),
});
