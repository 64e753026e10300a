import { Mesh, type BufferGeometry, type Material, type Object3D } from 'three';
import { graphFields, outlineOf, type Graph } from '../../core/scene/graphs';
import { riverKind, roadKind, swampKind, wallKind, waterKind } from '../../core/model/graphs';
import type { Level } from '../../core/model/level';
import { clamp } from '../../core/base';
import { gridOf } from '../../core/model/heightfield';
import { groundHeight } from '../../core/scene/terrain';
import { courseShape, polygonShape, shapeGeometry } from './flatShapes';
import { floorRoadMaterial, swampMaterial } from './groundCover';
import { reedsIn } from './reeds';
import { wallObject } from './wall';

/** Keeps a cover clear of the ground that it lies on. */
const LIFT = 0.02;

/** Covers are drawn before water and helpers, the lowest `renderOrder` first. */
const cover = (geometry: BufferGeometry, material: Material, renderOrder: number): Mesh =>
  Object.assign(new Mesh(geometry, material), { receiveShadow: true, renderOrder });

/** Water, rivers and roads are part of a terrain. Without one, they are laid on the floor. */
function floorScenery(level: Level, graph: Graph, water: Material): Mesh | undefined {
  if (graph.kind === roadKind.kind || graph.kind === riverKind.kind) {
    const geometry = shapeGeometry(level, courseShape(level, graph), () => LIFT);
    return graph.kind === roadKind.kind
      ? cover(geometry, floorRoadMaterial, -1)
      : cover(geometry, water, -2);
  }
  const polygon = graph.kind === waterKind.kind && outlineOf(level, graph);
  const surface = graphFields(level, graph, waterKind).level;
  if (!polygon || surface < 0) return undefined;
  const heightAt = (_x: number, _z: number, inset: number): number =>
    LIFT + surface * clamp(inset, 0, 1);
  return cover(shapeGeometry(level, polygonShape(polygon), heightAt), water, -2);
}

/** What a graph adds to the level itself, if anything. `water` is for levels without terrain. */
export function sceneryOf(level: Level, graph: Graph, water: Material): Object3D | undefined {
  if (graph.kind === wallKind.kind) return wallObject(level, graph);
  if (graph.kind !== swampKind.kind)
    return gridOf(level) ? undefined : floorScenery(level, graph, water);
  const polygon = outlineOf(level, graph);
  if (!polygon) return undefined;
  const mud = shapeGeometry(
    level,
    polygonShape(polygon),
    (x, z) => groundHeight(level, x, z) + LIFT,
  );
  return cover(mud, swampMaterial, -3).add(reedsIn(level, polygon));
}
