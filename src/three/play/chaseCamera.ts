import {
  add,
  clamp,
  eulerOf,
  pointOn,
  quaternionOf,
  rotated,
  scaled,
  type Ray,
  type Vec3,
} from '../../core/base';
import type { Viewpoint } from '../../core/model/components';
import type { Game } from '../../runtime/play';
import type { Hit } from '../instances/pick';

const DISTANCES = { thirdPerson: 7, topDown: 32 };
const DEGREES_PER_PIXEL = 0.3;
/** How far the lens stays from what is solid, and from foliage. */
const [LENS, LEAF_GAP] = [0.2, 0.4];
/** The rig's own least distance. */
const CLOSEST = 0.3;
/** A doodad nearer than this is one that the player brushes or stands in. */
const BRUSHED = 1.5;
/** No doodad is thicker than this. */
const THICKEST = 40;
/** How much farther it may be after a second, once the way is clear again. */
const RECOVERY = 12;

/** A camera that looks at `focus` from `distance` away. At yaw 0 it looks along -Z. */
export interface Orbit {
  readonly focus: Vec3;
  readonly distance: number;
  readonly yaw: number;
  readonly pitch: number;
  readonly orthographic: false;
}

/** Follows the player from behind, from above or from its own eyes. */
export class ChaseCamera {
  /** As last shown, in degrees. From above, they are not those that the player chose. */
  angles = { yaw: 0, pitch: 0 };
  private yaw: number;
  private pitch = -18;
  private zoom = 1;
  private last?: { viewpoint: Viewpoint; time: number; share: number };

  constructor(
    private readonly rig: { set(orbit: Orbit): void },
    private readonly game: Game,
    /** The doodads that a ray passes through. They have no colliders. */
    private readonly doodadsOn: (ray: Ray) => readonly Hit[],
  ) {
    [, this.yaw] = eulerOf(game.player.actor.transform.quaternion);
  }

  turn(right: number, down: number): void {
    const highest = this.last?.viewpoint === 'firstPerson' ? 80 : 25;
    this.yaw -= right * DEGREES_PER_PIXEL;
    this.pitch = clamp(this.pitch - down * DEGREES_PER_PIXEL, -80, highest);
  }

  zoomBy(factor: number): void {
    this.zoom = clamp(this.zoom * factor, 0.3, 4);
  }

  follow(viewpoint: Viewpoint): void {
    const { rig, game, yaw } = this;
    const { time, player } = game;
    const last = this.last?.viewpoint === viewpoint ? this.last : undefined;
    if (!last) this.pitch = viewpoint === 'firstPerson' ? 0 : -18;
    this.angles = viewpoint === 'topDown' ? { yaw: 0, pitch: -72 } : { yaw, pitch: this.pitch };
    const backwards = (): Ray => ({ origin: player.eyes, direction: this.toWorld([0, 0, 1]) });
    // From above, it looks straight down past a wall, and comes closer only under a roof.
    const height = DISTANCES.topDown * this.zoom;
    if (viewpoint === 'topDown' && this.clearOfSolids(backwards(), height) < height)
      this.angles.pitch = -90;
    const ray = backwards();
    let [distance, share] = [0, 1];
    if (viewpoint !== 'firstPerson') {
      const wanted = DISTANCES[viewpoint] * this.zoom;
      // It jumps in front of what gets in the way, and eases back out.
      const eased = last ? last.share * wanted + RECOVERY * (time - last.time) : wanted;
      distance = this.clearOfSolids(ray, Math.min(wanted, eased));
      distance = this.clearOfDoodads(ray, distance, viewpoint === 'thirdPerson');
      share = distance / wanted;
    }
    this.last = { viewpoint, time, share };
    const back = Math.max(distance, CLOSEST);
    const focus = pointOn(ray, distance - back);
    rig.set({ ...this.angles, distance: back, focus, orthographic: false });
  }

  private toWorld(direction: Vec3): Vec3 {
    return rotated(direction, quaternionOf([this.angles.pitch, this.angles.yaw, 0]));
  }

  private clearOfSolids({ origin, direction }: Ray, distance: number): number {
    const { physics, player } = this.game;
    const own = player.actor.family();
    // A ray to each edge of the lens, since a wall that one ray grazes would still cut the picture.
    const edges = [this.toWorld([LENS, 0, 0]), this.toWorld([0, LENS, 0])];
    const starts = [
      origin,
      ...edges.flatMap((edge) => [add(origin, edge), add(origin, scaled(edge, -1))]),
    ];
    const hits = starts.map((start) =>
      physics.castRay(
        start,
        direction,
        distance + LENS,
        (shape) => !own.has(physics.actorOf(shape)!),
      ),
    );
    return Math.max(0, Math.min(distance, ...hits.map((hit) => (hit ?? Infinity) - LENS)));
  }

  /** Never inside a doodad and, if it `avoidsCover`, not behind one that it can get in front of. */
  private clearOfDoodads(ray: Ray, distance: number, avoidsCover: boolean): number {
    const far = distance + THICKEST;
    const entries = this.doodadsOn(ray)
      .filter((hit) => hit.distance < distance + LEAF_GAP)
      .toSorted((a, b) => b.distance - a.distance);
    if (entries.length === 0) return distance;
    const exits = this.doodadsOn({
      origin: pointOn(ray, far),
      direction: scaled(ray.direction, -1),
    });
    for (const { thing, distance: entry } of entries) {
      const exit = far - (exits.find((hit) => hit.thing === thing)?.distance ?? 0);
      const isInside = distance < exit + LEAF_GAP;
      if (isInside || (avoidsCover && entry > BRUSHED))
        distance = Math.min(distance, Math.max(0, entry - LEAF_GAP));
    }
    return distance;
  }
}
