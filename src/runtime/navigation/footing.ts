import { add, distanceOnMap, type Vec3 } from '../../core/base';
import { Area, fromVector, toVector, type NavPolygon } from '../../core/scene/navigation';
import type { Actor } from '../actor';
import type { Game } from '../game';

/** The mesh follows a floor only this closely, in metres. */
const MESH_ERROR = 0.45;

/** Where a walker's feet are. They keep to the mesh, or to open ground where no tile is needed. */
export class Footing {
  /** `undefined` on open ground. */
  private polygon?: NavPolygon;

  constructor(
    private readonly game: Game,
    private readonly actor: Actor,
    public feet: Vec3,
  ) {}

  /** Whether the tile underfoot has been rebuilt. */
  get isStale(): boolean {
    const { polygon } = this;
    return (
      polygon !== undefined && this.game.navigation.world.mesh.polygon(polygon.ref) !== polygon
    );
  }

  /** Finds the floor under a point. False if there is none. */
  land(point: Vec3): boolean {
    const { world } = this.game.navigation;
    const [place] = world.graphFor('guard').placesIn(world.mesh.zoneAt(point));
    if (!place) return false;
    this.polygon = place.polygon;
    this.feet = this.onFloor([point[0], place.point[1], point[2]]);
    return true;
  }

  leaveMesh(): void {
    this.polygon = undefined;
  }

  /** Goes as far towards x and z as the mesh allows, sliding along its rim. */
  stepTo(x: number, z: number): void {
    const { mesh } = this.game.navigation.world;
    const { polygon, feet } = this;
    if (!polygon) return void (this.feet = [x, mesh.ground.heightAt(x, z) ?? feet[1], z]);
    const wanted: Vec3 = [x, feet[1], z];
    const { resultPosition, visited } = mesh.query.moveAlongSurface(
      polygon.ref,
      toVector(feet),
      toVector(wanted),
      {
        filter: mesh.walking,
        maxVisitedSize: 8,
      },
    );
    this.polygon = mesh.polygon(visited.at(-1) ?? 0) ?? polygon;
    const allowed = mesh.closestOn(this.polygon, fromVector(resultPosition)).point;
    // Detour's 32-bit floats drift. A walker that starts just off the mesh must also walk onto it,
    // not snap.
    const [gap, stride] = [distanceOnMap(allowed, wanted), distanceOnMap(feet, wanted)];
    const share = Math.min(1, stride / (distanceOnMap(feet, allowed) || 1));
    const [toX, toZ] =
      gap < 1e-3 ? [x, z] : [0, 2].map((axis) => feet[axis] + (allowed[axis] - feet[axis]) * share);
    this.feet = this.onFloor([toX, allowed[1], toZ]);
  }

  /** The true floor near a point of the mesh. */
  private onFloor(point: Vec3): Vec3 {
    const { physics, navigation } = this.game;
    const [x, y, z] = point;
    if (this.polygon!.area !== Area.built)
      return [x, navigation.world.mesh.ground.heightAt(x, z) ?? y, z];
    const drop = physics.castRay(
      add(point, [0, MESH_ERROR, 0]),
      [0, -1, 0],
      2 * MESH_ERROR,
      (shape) => {
        const owner = physics.actorOf(shape);
        return (
          !owner ||
          (owner !== this.actor && navigation.world.mesh.obstacles.of(owner.id).length > 0)
        );
      },
    );
    return [x, drop ? y + MESH_ERROR - drop : y, z];
  }
}
