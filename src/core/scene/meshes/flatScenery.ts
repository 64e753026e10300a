import { clamp } from '../../base/math/scalar';
import { riverKind, roadKind, swampKind, waterKind } from '../../model/graphs/kinds';
import { gridOf } from '../../model/heightfield/grid';
import type { Level } from '../../model/level/level';
import { graphFields, type Graph } from '../graphs/graphs';
import { outlineOf } from '../graphs/areas';
import { groundHeight } from '../terrain/ground';
import { courseShape, polygonShape, shapeQuads, type ShapeQuads } from './flatShapes';
import { reedMesh, type ReedMesh } from './reedMesh';

/** Keeps a cover clear of the ground that it lies on. */
const LIFT = 0.02;

export interface FlatScenery extends ShapeQuads {
  readonly cover: 'swamp' | 'road' | 'water';
  readonly reeds?: ReedMesh;
}

/** Water, rivers and roads are part of a terrain. Without one, they are laid on the floor. */
function floorScenery(level: Level, graph: Graph): FlatScenery | undefined {
  if (graph.kind === roadKind.kind || graph.kind === riverKind.kind) {
    const cover = graph.kind === roadKind.kind ? 'road' : 'water';
    return { cover, ...shapeQuads(level, courseShape(level, graph), () => LIFT) };
  }
  const polygon = graph.kind === waterKind.kind && outlineOf(level, graph);
  const surface = graphFields(level, graph, waterKind).level;
  if (!polygon || surface < 0) return undefined;
  const heightAt = (_x: number, _z: number, inset: number): number =>
    LIFT + surface * clamp(inset, 0, 1);
  return { cover: 'water', ...shapeQuads(level, polygonShape(polygon), heightAt) };
}

/** What a graph lays over the ground or the floor, if anything. */
export function flatScenery(level: Level, graph: Graph): FlatScenery | undefined {
  if (graph.kind !== swampKind.kind) return gridOf(level) ? undefined : floorScenery(level, graph);
  const polygon = outlineOf(level, graph);
  if (!polygon) return undefined;
  const mud = shapeQuads(level, polygonShape(polygon), (x, z) => groundHeight(level, x, z) + LIFT);
  return { cover: 'swamp', ...mud, reeds: reedMesh(level, polygon) };
}
