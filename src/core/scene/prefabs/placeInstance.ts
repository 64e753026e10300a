import { boundsOf, type MapBounds, type MapPoint } from '../../base/math/plane';
import { round4 } from '../../base/math/scalar';
import {
  compose,
  relativeTo,
  transformOf,
  withTransform,
  type Transform,
} from '../../base/math/transform';
import { fieldsOf } from '../../model/catalog/resolveComponents';
import { Entity } from '../../model/components/entity';
import type { Doodad } from '../../model/doodads/cell';
import { GraphNode } from '../../model/graphs/graphNode';
import { waterKind } from '../../model/graphs/kinds';
import { standsOnGround } from '../../model/level/entities';
import { doodadStandingAt, storedTransformOf } from '../doodads/doodads';
import { liftedIn, worldTransformIn, type Host } from '../entities/placement';
import type { Contents } from './contents';

/** What of an instance depends on where it stands, as a level would store it. */
export interface InstancePlacement {
  /** The roots that are anchored to the ground, raised or lowered to it if the instance is too. */
  readonly grounded: ReadonlyMap<string, Entity>;
  /** The instances in it that are anchored to the ground, each with its height above that for y. */
  readonly anchors: ReadonlyMap<string, Transform>;
  readonly graphNodes: ReadonlyMap<string, GraphNode>;
  readonly doodads: readonly Doodad[];
  /** Around the points whose heights it depends on. */
  readonly area: MapBounds;
}

export const dependsOnPlace = ({ frames }: Contents): boolean =>
  frames.some(
    ({ grounded, graphNodes, doodads }) => grounded.length + graphNodes.length + doodads.length > 0,
  );

/** A pond's level is a height in the world, so it rises with the instance. */
function nodeAt(node: GraphNode, transform: Transform, instance: Transform): GraphNode {
  const placed = withTransform(node, transform);
  if (node.kind !== waterKind.kind) return placed;
  const level = instance.position[1] + fieldsOf(waterKind, node).level * instance.scale[1];
  return { ...placed, level: round4(level) };
}

/** `host` must give the instance's ancestors as they are placed. */
export function placeInstance(
  id: string,
  { entities, frames }: Contents,
  host: Host,
): InstancePlacement {
  const grounded = new Map<string, Entity>();
  const anchors = new Map<string, Transform>();
  const graphNodes = new Map<string, GraphNode>();
  const doodads: Doodad[] = [];
  const points: MapPoint[] = [];

  const inside: Host = {
    entityAt: (path) => grounded.get(path) ?? entities.get(path) ?? host.entityAt(path),
    heightAt(x, z) {
      points.push([x, z]);
      return host.heightAt(x, z);
    },
  };

  const instance = host.entityAt(id)!;
  if (standsOnGround(instance)) anchors.set(id, transformOf(instance));
  for (const frame of frames) {
    const [world, anchor] = [worldTransformIn(inside, frame.path), anchors.get(frame.path)];
    const aboveGround = (local: Transform): Transform =>
      anchor ? compose(anchor, local) : liftedIn(inside, compose(world, local), -1);
    for (const path of frame.grounded) {
      const root = entities.get(path)!;
      if (anchor) anchors.set(path, aboveGround(transformOf(root)));
      const lifted = anchor && relativeTo(world, liftedIn(inside, anchors.get(path)!));
      grounded.set(path, lifted ? { ...root, position: lifted.position } : root);
    }
    for (const [path, node] of frame.graphNodes)
      graphNodes.set(path, nodeAt(node, aboveGround(transformOf(node)), world));
    for (const doodad of frame.doodads)
      doodads.push(doodadStandingAt(doodad, aboveGround(storedTransformOf(doodad))));
  }
  return { grounded, anchors, graphNodes, doodads, area: boundsOf(points) };
}
