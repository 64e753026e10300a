import { Group, Mesh } from 'three';
import type { Vec3 } from '../../../src/core/base';
import type { Game } from '../../../src/runtime/play';
import { shapePart } from '../../scene/models/shapeParts';

const [TUNIC, SKIN, LEGS, HAIR] = ['#e2673a', '#f0c49c', '#4b4038', '#5a3a22'];
/** Radians of a limb's cycle per metre walked. */
const GAIT = 2.4;

function block(size: Vec3, position: Vec3, color: string): Mesh {
  const { geometry, material } = shapePart({
    type: 'box',
    size,
    position,
    color,
    rotation: [0, 0, 0],
    scale: [1, 1, 1],
  });
  return Object.assign(new Mesh(geometry, material), { castShadow: true });
}

function limb(joint: Vec3, size: Vec3, color: string): Group {
  const group = new Group().add(block(size, [0, -size[1] / 2, 0], color));
  group.position.set(...joint);
  return group;
}

/** The player's character, whose arms and legs swing as it walks. */
export class Figure {
  private readonly limbs = [-1, 1].flatMap((side) => [
    limb([side * 0.12, 0.8, 0], [0.19, 0.8, 0.21], LEGS),
    limb([side * -0.33, 1.42, 0], [0.14, 0.62, 0.17], TUNIC),
  ]);
  readonly object = new Group().add(
    ...this.limbs,
    block([0.5, 0.7, 0.3], [0, 1.1, 0], TUNIC),
    block([0.52, 0.09, 0.32], [0, 0.88, 0], HAIR),
    block([0.29, 0.3, 0.29], [0, 1.61, 0], SKIN),
    block([0.32, 0.22, 0.3], [0, 1.7, 0.04], HAIR),
  );
  private phase = 0;

  follow({ player }: Game): void {
    const { position, quaternion } = player.actor.transform;
    const { object } = this;
    const stride = Math.hypot(position[0] - object.position.x, position[2] - object.position.z);
    this.phase = stride > 1e-3 ? this.phase + stride * GAIT : 0;
    this.limbs.forEach(
      (each, index) => (each.rotation.x = Math.sin(this.phase) * (index < 2 ? 0.7 : -0.7)),
    );
    object.position.set(...position);
    object.quaternion.set(...quaternion);
  }

  dispose(): void {
    this.object
      .removeFromParent()
      .traverse((part) => part instanceof Mesh && part.geometry.dispose());
  }
}
