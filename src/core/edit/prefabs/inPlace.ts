import { isIdPath, rootOfIdPath } from '../../base/ids';
import { round4 } from '../../base/math/scalar';
import { compose, transformOf, withTransform, type Transform } from '../../base/math/transform';
import { IDENTITY, relativeTo, roundVec3, type Vec3 } from '../../base/math/transform';
import { fieldsOf } from '../../model/catalog/resolveComponents';
import { Entity } from '../../model/components/entity';
import type { Doodad } from '../../model/doodads/cell';
import { GraphNode } from '../../model/graphs/graphNode';
import { waterKind } from '../../model/graphs/kinds';
import { standsOnGround, withDescendants, withEntities } from '../../model/level/entities';
import { emptyLevel, type Level } from '../../model/level/level';
import { PinnedNote } from '../../model/level/pinnedNotes';
import { sameValue } from '../../records/json';
import { Table } from '../../records/table';
import {
  doodadStandingAt,
  storedTransformOf,
  withDoodadsAdded,
  withDoodadsRemoved,
} from '../../scene/doodads/doodads';
import { liftedByGround } from '../../scene/entities/placement';
import { isCourseNode } from '../../scene/graphs/curve';
import { withNodes } from '../../scene/graphs/graphs';
import type { Scene } from '../../scene/level/scene';
import { flattened } from '../../scene/prefabs/expansion';
import { withNotes } from '../things/noteThings';

/** The host's roads and rivers shape the ground, and are kept apart from the prefab's nodes by this path. */
const HOST_SCOPE = 'host/';

type Convert = (transform: Transform) => Transform;

/** Converts transforms in one direction, between a prefab's own space and the level it stands in. */
interface SpaceConversion {
  readonly free: Convert;
  /** For what stores its height above the ground. */
  readonly grounded: Convert;
  height(y: number): number;
}

const entityThrough = ({ free, grounded }: SpaceConversion, entity: Entity): Entity =>
  entity.parent === undefined
    ? withTransform(entity, (standsOnGround(entity) ? grounded : free)(transformOf(entity)))
    : entity;

const nodeThrough = ({ grounded, height }: SpaceConversion, node: GraphNode): GraphNode => ({
  ...withTransform(node, grounded(transformOf(node))),
  ...(node.kind === waterKind.kind && { level: round4(height(fieldsOf(waterKind, node).level)) }),
});

const noteThrough = ({ free, grounded }: SpaceConversion, note: PinnedNote): PinnedNote => ({
  ...note,
  position: roundVec3((note.anchor === 'ground' ? grounded : free)(transformOf(note)).position),
});

const doodadThrough = ({ grounded }: SpaceConversion, doodad: Doodad): Doodad =>
  doodadStandingAt(doodad, grounded(storedTransformOf(doodad)));

const allDoodads = ({ doodads }: Level): Doodad[] => [...doodads].flatMap(([, cell]) => [...cell]);

/** Takes what an edit left alone from the original, since the way there and back rounds numbers. */
function withUneditedFields<T extends object>(back: T, original: T, before: T, after: T): T {
  const isKept = (key: keyof T): boolean => sameValue(before[key], after[key]);
  if (!['parent', 'anchor'].every((key) => isKept(key as keyof T))) return back;
  const kept = (Object.keys(back) as (keyof T)[]).filter(isKept);
  return { ...back, ...Object.fromEntries(kept.map((key) => [key, original[key]])) };
}

/** Where one instance stands, so that its prefab can be edited there with the ordinary tools. */
export class InstanceSite {
  private readonly inward: SpaceConversion;
  private readonly outward: SpaceConversion;
  private readonly ground: Level;

  constructor(
    private readonly host: Scene,
    readonly path: string,
  ) {
    const { level, entities, expansion } = host;
    const { world } = entities.get(path)!;
    const anchor = standsOnGround(level.entities.get(path)!)
      ? transformOf(level.entities.get(path)!)
      : expansion.instances.get(rootOfIdPath(path))?.placement?.anchors.get(path);
    const [[, y], [, stretch]] = [world.position, world.scale];
    this.outward = {
      free: (local) => compose(world, local),
      grounded: (local) =>
        anchor ? compose(anchor, local) : liftedByGround(level, compose(world, local), -1),
      height: (local) => y + local * stretch,
    };
    this.inward = {
      free: (placed) => relativeTo(world, placed),
      grounded: (placed) =>
        anchor ? relativeTo(anchor, placed) : relativeTo(world, liftedByGround(level, placed)),
      height: (placed) => (placed - y) / stretch,
    };
    const courses = [...level.graphNodes]
      .filter(([id, node]) => isCourseNode(node) && !this.holds(id))
      .map(([id, node]): [string, GraphNode] => [
        HOST_SCOPE + id,
        { ...node, next: node.next?.map((next) => HOST_SCOPE + next) },
      ]);
    this.ground = { ...level, graphNodes: Table.of(courses) };
  }

  /** Where the prefab's pivot is in the world. */
  get world(): Transform {
    return this.host.entities.get(this.path)!.world;
  }

  /** A point of the world in the prefab's own space, where y 0 is the ground if the instance follows it. */
  pointInPrefab(position: Vec3): Vec3 {
    const aboveGround = liftedByGround(this.host.level, { ...IDENTITY, position }, -1);
    return roundVec3(this.inward.grounded(aboveGround).position);
  }

  /** All that the host shows apart from the instance, as a level without instances. */
  get surroundings(): Level {
    const level = flattened(this.host.expansion);
    const without = <T>(table: Table<T>, isGone: (id: string) => boolean): Table<T> =>
      table.with([...table].flatMap(([id]) => (isGone(id) ? [[id, undefined]] : [])));
    const family = withDescendants(level, [this.path]);
    return {
      ...level,
      entities: without(level.entities, (id) => family.has(id)),
      graphNodes: without(level.graphNodes, (id) => this.holds(id)),
      doodads: without(level.doodads, (id) => this.holds(id)),
    };
  }

  /** The prefab's things, under their own ids, standing on the host's ground where the instance has them. */
  place(prefab: Level): Level {
    const { ground, outward } = this;
    const level = {
      ...ground,
      entities: prefab.entities.map((entity) => entityThrough(outward, entity)),
      graphNodes: ground.graphNodes.with(
        prefab.graphNodes.map((node) => nodeThrough(outward, node)),
      ),
      doodads: emptyLevel.doodads,
      doodadGroups: prefab.doodadGroups,
      editorLayers: prefab.editorLayers,
      pinnedNotes: prefab.pinnedNotes.map((note) => noteThrough(outward, note)),
      scatterRules: emptyLevel.scatterRules,
      scatterErasures: emptyLevel.scatterErasures,
    };
    return withDoodadsAdded(
      level,
      allDoodads(prefab).map((doodad) => doodadThrough(outward, doodad)),
    );
  }

  /** The inverse of `place`: the prefab with the edits from `placed` to `edited`, less the host's. */
  store(prefab: Level, placed: Level, edited: Level): Level {
    const editsOf = <T extends object>(
      of: (level: Level) => Table<T>,
      through: (passage: SpaceConversion, record: T) => T,
    ): [string, T | undefined][] =>
      of(placed)
        .diff(of(edited))
        .filter(({ id }) => !isIdPath(id))
        .map(({ id, before, after }) => {
          const back = after && through(this.inward, after);
          return [
            id,
            back && before ? withUneditedFields(back, of(prefab).get(id)!, before, after) : back,
          ];
        });
    const result = withNodes(
      withEntities(
        prefab,
        editsOf(({ entities }) => entities, entityThrough),
      ),
      editsOf(({ graphNodes }) => graphNodes, nodeThrough),
    );
    const doodads =
      placed.doodads === edited.doodads ? prefab.doodads : this.storeDoodads(prefab, edited);
    const { doodadGroups, editorLayers } = edited;
    return withNotes(
      { ...result, doodads, doodadGroups, editorLayers },
      editsOf(({ pinnedNotes }) => pinnedNotes, noteThrough),
    );
  }

  private storeDoodads(prefab: Level, edited: Level): Level['doodads'] {
    const keyOf = (doodad: Doodad): string => JSON.stringify(doodad, Object.keys(doodad).sort());
    const originals = new Map(
      allDoodads(prefab).map((doodad) => [keyOf(doodadThrough(this.outward, doodad)), doodad]),
    );
    const cellIds = Array.from(prefab.doodads, ([id]) => id);
    return withDoodadsAdded(
      withDoodadsRemoved(prefab, cellIds, () => true),
      allDoodads(edited).map(
        (doodad) => originals.get(keyOf(doodad)) ?? doodadThrough(this.inward, doodad),
      ),
    ).doodads;
  }

  private holds(id: string): boolean {
    return id.startsWith(`${this.path}/`);
  }
}
