import type { MapBounds } from '../../base/math/plane';
import {
  add,
  compose,
  IDENTITY,
  quaternionOf,
  relativeTo,
  rotated,
  transformPoint,
  turned,
  type Transform,
  type Vec3,
} from '../../base/math/transform';
import { fieldsOf } from '../../model/catalog/resolveComponents';
import { mover } from '../../model/components/builtIn/mover';
import { navLink } from '../../model/components/builtIn/navLink';
import { patrol } from '../../model/components/builtIn/patrol';
import { playerStart, type PlayerFields } from '../../model/components/builtIn/playerStart';
import { chunkRegion, gridOf, xOf, zOf } from '../../model/heightfield/grid';
import { sameValue } from '../../records/json';
import { movingAncestor, type Obstacle } from '../collision/sceneCollision';
import type { CollisionMesh, CollisionShape } from '../entities/collisionShapes';
import type { SceneEntity } from '../entities/sceneEntity';
import { changedPonds } from '../graphs/ponds';
import { changedHoles, holesOf } from '../holes/holes';
import { floorHeight } from '../level/floor';
import { entitiesWith, type Scene } from '../level/scene';
import { changedWater } from '../terrain/water';
import { areaOfChangedGround } from '../terrain/groundChange';
import { agentSizeOf } from './agent';
import type { TileCache } from './buildTile';
import { NavGraph, type NavLink, type Traveller } from './navGraph';
import { NavGround } from './navGround';
import { NavMesh } from './navMesh';
import { NavObstacle } from './obstacleGrid';
import type { Recast } from './recast';
import { boxAround, zoneAround, type Box, type Zone } from './zone';

/** Whether each `mover` is where the level starts it, or out of the way. */
export type Doors = 'asPlaced' | 'open';

/** Where a shape is once its owner has gone from one place to another. */
export function carried(shape: CollisionShape, from: Transform, to: Transform): CollisionShape {
  const { position, quaternion } = shape;
  const moved = compose(to, relativeTo(from, { ...IDENTITY, position, quaternion }));
  return { ...shape, position: moved.position, quaternion: moved.quaternion };
}

function* movingAncestors(scene: Scene, id: string | undefined): Generator<SceneEntity> {
  for (let entity; (entity = movingAncestor(scene, id)); id = entity.parent) yield entity;
}

/** Where a mover's entity is when it is open. */
function openPose({ world, archetype }: SceneEntity): Transform {
  const [{ fields }] = archetype.ofType(mover);
  return {
    ...world,
    position: add(world.position, rotated(fields.offset, world.quaternion)),
    quaternion: turned(quaternionOf(fields.turn), world.quaternion),
  };
}

/** The least that a mover's top must measure, each way, to be ridden. */
const NARROWEST_LIFT = 0.8;
/** From a lift's edge to the floor that it is boarded from, at most. */
const BOARDING_GAP = 2;

function deckOf(shapes: readonly CollisionShape[]): Zone | undefined {
  const { min, max } = boxAround(
    shapes.map((shape) => new NavObstacle(shape).box).flatMap(({ min, max }) => [...min, ...max]),
  );
  const sides = shapes.flatMap((shape) =>
    shape.type === 'box'
      ? [2 * shape.halfExtents[0], 2 * shape.halfExtents[2]]
      : [max[0] - min[0], max[2] - min[2]],
  );
  if (Math.min(...sides) < NARROWEST_LIFT) return undefined;
  const middle: Vec3 = [(min[0] + max[0]) / 2, max[1], (min[2] + max[2]) / 2];
  return zoneAround(middle, BOARDING_GAP, [{ min: [min[0], max[1], min[2]], max }]);
}

const bothWays = (link: NavLink): NavLink[] => [link, { ...link, from: link.to, to: link.from }];

const isSameMesh = (a: CollisionMesh, b: CollisionMesh): boolean =>
  a === b ||
  (['positions', 'indices'] as const).every(
    (part) =>
      a[part].length === b[part].length && a[part].every((value, at) => value === b[part][at]),
  );

const isSameShape = (a: CollisionShape, b: CollisionShape): boolean =>
  'mesh' in a && 'mesh' in b
    ? isSameMesh(a.mesh, b.mesh) && sameValue({ ...a, mesh: 0 }, { ...b, mesh: 0 })
    : sameValue(a, b);

const EVERYWHERE: MapBounds = { minX: -Infinity, minZ: -Infinity, maxX: Infinity, maxZ: Infinity };

/** The parts of the map whose ground, water, roads or swamps differ. */
function changedParts(before: NavGround, after: NavGround): MapBounds[] {
  const grid = gridOf(after.level);
  if (before.floor !== after.floor || grid !== gridOf(before.level)) return [EVERYWHERE];
  const onlyIn = (a: NavGround, b: NavGround): MapBounds[] =>
    a.swamps.flatMap((swamp) =>
      b.swamps.some((other) => sameValue(swamp, other)) ? [] : swamp.bounds,
    );
  const land = grid
    ? changedWater(before.level, after.level)
        .map(chunkRegion)
        .map(({ column, row, width, depth }) => ({
          minX: xOf(grid, column - 1),
          minZ: zOf(grid, row - 1),
          maxX: xOf(grid, column + width),
          maxZ: zOf(grid, row + depth),
        }))
    : [areaOfChangedGround(before.level, after.level), changedPonds(before.level, after.level, 1)];
  return [
    ...land.flatMap((part) => part ?? []),
    ...changedHoles(before.holes, after.holes),
    ...onlyIn(before, after),
    ...onlyIn(after, before),
  ];
}

const USUAL_PLAYER = fieldsOf(playerStart, {});

/** Where each player start is, and what the player who appears there can do. */
export const playerStartsOf = (scene: Scene): { position: Vec3; fields: PlayerFields }[] =>
  entitiesWith(scene, playerStart.type).flatMap(({ world, archetype }) =>
    archetype
      .ofType(playerStart)
      .map(({ transform, fields }) => ({ position: compose(world, transform).position, fields })),
  );

/** The navigation mesh of a Scene. It follows edits, and keeps each tile that an edit left alone. */
export class SceneNavigation {
  mesh!: NavMesh;
  links: readonly NavLink[] = [];
  /** The shapes of each entity where the Scene has it, whether or not they are in the way. */
  shapes: ReadonlyMap<string, readonly CollisionShape[]> = new Map();
  scene!: Scene;

  constructor(
    private readonly recast: Recast,
    scene: Scene,
    obstacles: readonly Obstacle[],
    public doors: Doors,
    private readonly cache?: TileCache,
  ) {
    this.update(scene, obstacles);
  }

  /** `obstacles` are the Scene's `builtObstacles`, which a worker is sent and does not build. */
  update(scene: Scene, obstacles: readonly Obstacle[]): void {
    const agent = agentSizeOf(scene.level);
    const ground = new NavGround(scene.level, floorHeight(scene), holesOf(scene));
    if (this.scene && sameValue(agent, this.mesh.agent)) {
      this.mesh.invalidate(changedParts(this.mesh.ground, ground));
      this.mesh.ground = ground;
    } else {
      if (this.scene) this.mesh.dispose();
      this.mesh = new NavMesh(this.recast, agent, ground, this.cache);
    }
    this.scene = scene;
    const shapes = new Map<string, CollisionShape[]>();
    for (const { shape, entity } of obstacles) {
      // A piece of wall is known by its place, which no entity's id looks like.
      const owner = entity ?? ` ${shape.position.join()}`;
      if (!shapes.get(owner)?.push(shape)) shapes.set(owner, [shape]);
    }
    this.shapes = shapes;
    const { mesh } = this;
    for (const owner of new Set([...mesh.obstacles.owners(), ...shapes.keys()])) {
      const [old, next] = [mesh.obstacles.of(owner), this.obstaclesOf(owner)];
      if (old.length !== next.length || old.some(({ shape }, at) => !isSameShape(shape, next[at])))
        mesh.setObstacles(owner, next);
    }
    this.links = [...this.declaredLinks(), ...(this.doors === 'open' ? this.lifts() : [])];
  }

  /** Without `player`, the player is the one that Play begins with: that of the first start. */
  graphFor(traveller: Traveller, player?: PlayerFields): NavGraph {
    if (traveller === 'guard') return new NavGraph(this.mesh, this.links);
    const fields = player ?? playerStartsOf(this.scene)[0]?.fields ?? USUAL_PLAYER;
    return new NavGraph(this.mesh, this.links, fields);
  }

  /** Where to stand to be at an entity: beside its colliders, if it has any. */
  zoneOf(owner: string, point: Vec3, reach = 0, more: readonly Box[] = []): Zone {
    const boxes = [...this.mesh.obstacles.of(owner).map(({ box }) => box), ...more];
    return zoneAround(point, Math.max(reach, 2 * this.mesh.agent.radius), boxes);
  }

  dispose(): void {
    this.mesh.dispose();
  }

  /** Whoever patrols is never in the way, and nor is a platform that never rests. */
  private obstaclesOf(owner: string): readonly CollisionShape[] {
    let shapes = this.shapes.get(owner) ?? [];
    for (const entity of movingAncestors(this.scene, owner)) {
      const [door] = entity.archetype.ofType(mover);
      if (entity.archetype.ofType(patrol).length > 0 || door?.fields.loop) return [];
      if (door && (door.fields.open || this.doors === 'open'))
        shapes = shapes.map((shape) => carried(shape, entity.world, openPose(entity)));
    }
    return shapes;
  }

  private declaredLinks(): NavLink[] {
    const { scene, mesh } = this;
    return entitiesWith(scene, navLink.type).flatMap(({ world, archetype }) =>
      archetype.ofType(navLink).flatMap(({ fields, transform }) => {
        const start = compose(world, transform);
        const end =
          fields.to === undefined
            ? transformPoint(start, fields.offset)
            : scene.entities.get(fields.to)?.world.position;
        if (!end) return [];
        const link = {
          kind: fields.travel,
          from: mesh.zoneAt(start.position),
          to: mesh.zoneAt(end),
        };
        return fields.twoWay ? bothWays(link) : link;
      }),
    );
  }

  /** A mover that is wide enough to stand on joins the floors at its two ends. */
  private lifts(): NavLink[] {
    return entitiesWith(this.scene, mover.type).flatMap((entity) => {
      const closed = this.shapes.get(entity.id);
      const open = closed?.map((shape) => carried(shape, entity.world, openPose(entity)));
      const [from, to] = [closed, open].map((shapes) => shapes && deckOf(shapes));
      return from && to ? bothWays({ kind: 'ride', from, to }) : [];
    });
  }
}
