import { lengthOf, type MapPoint, type Vec3 } from '../../core/base';
import { squareKey, type AgentSize } from '../../core/scene/navigation';
import type { Walker } from './walker';

/** How far ahead a walker looks for others, in agent radii. */
const LOOK_AHEAD = 6;
/** The room that two walkers leave between their middles, in agent radii. */
const SEPARATION = 2.3;

/**
 * Local avoidance between walkers. Detour's crowd samples velocities for every agent in every tick,
 * which takes most of a frame for 500. Here a walker with no neighbour costs one grid look-up.
 */
export class Crowd {
  private readonly squares = new Map<number, Walker[]>();
  private agent!: AgentSize;

  gather(walkers: Iterable<Walker>, agent: AgentSize): void {
    this.agent = agent;
    this.squares.clear();
    const side = 2 * LOOK_AHEAD * agent.radius;
    for (const walker of walkers) {
      const [x, , z] = walker.actor.transform.position;
      const key = squareKey(Math.floor(x / side), Math.floor(z / side));
      if (!this.squares.get(key)?.push(walker)) this.squares.set(key, [walker]);
    }
  }

  /** Whether somebody else stands on a point. */
  isTaken(walker: Walker, point: Vec3): boolean {
    return this.around(walker, point).some(
      ([x, , z]) => lengthOf(x - point[0], z - point[2]) < SEPARATION * this.agent.radius,
    );
  }

  /** The direction to take in place of `[dx, dz]`, which it keeps for `reach`. `undefined` if that is free. */
  steer(walker: Walker, [dx, dz]: MapPoint, reach: number): MapPoint | undefined {
    const { position } = walker.actor.transform;
    const [separation, sight] = [SEPARATION, LOOK_AHEAD].map((radii) => radii * this.agent.radius);
    let [onward, right] = [1, 0];
    for (const other of this.around(walker, position)) {
      const [x, z] = [other[0] - position[0], other[2] - position[2]];
      const [ahead, beside, away] = [x * dx + z * dz, z * dx - x * dz, lengthOf(x, z)];
      if (
        Math.abs(beside) >= separation ||
        ahead > Math.min(sight, reach + separation) ||
        (ahead < 0 && away > separation)
      )
        continue;
      // Head on, both keep to their right.
      const side = beside > 0.01 ? -1 : 1;
      right +=
        (side * 1.5 * (separation - Math.abs(beside))) /
        Math.max(ahead - separation / 2, separation / 4);
      if (ahead > 0 && away < separation)
        onward = Math.min(onward, Math.max(0, (2 * away) / separation - 1));
    }
    if (right === 0) return undefined;
    const length = Math.max(1, lengthOf(onward, right));
    return [(dx * onward - dz * right) / length, (dz * onward + dx * right) / length];
  }

  /** Where the others are, on the same floor and in the four squares nearest to a point. */
  private around(walker: Walker, [x, y, z]: Vec3): Vec3[] {
    const side = 2 * LOOK_AHEAD * this.agent.radius;
    const [column, row] = [Math.round(x / side), Math.round(z / side)];
    const found: Vec3[] = [];
    for (let corner = 0; corner < 4; corner++) {
      for (const other of this.squares.get(squareKey(column - (corner & 1), row - (corner >> 1))) ??
        []) {
        const { position } = other.actor.transform;
        if (other !== walker && Math.abs(position[1] - y) < this.agent.height) found.push(position);
      }
    }
    return found;
  }
}
