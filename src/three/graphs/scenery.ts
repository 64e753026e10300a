import { BufferAttribute, Mesh, MeshLambertMaterial, type Material, type Object3D } from 'three';
import type { Graph } from '../../core/scene/graphs';
import { wallKind } from '../../core/model/graphs';
import type { Level } from '../../core/model/level';
import { flatScenery } from '../../core/scene/meshes';
import { bufferGeometryOf } from '../models/model';
import { quadGeometry } from '../water/waterGeometry';
import { floorRoadMaterial, swampMaterial } from './groundCover';
import { wallObject } from './wall';

/** Covers are drawn before water and helpers, the lowest first. */
const RENDER_ORDERS = { swamp: -3, water: -2, road: -1 };

const reedMaterial = new MeshLambertMaterial({ vertexColors: true });

/** What a graph adds to the level itself, if anything. `water` is for levels without terrain. */
export function sceneryOf(level: Level, graph: Graph, water: Material): Object3D | undefined {
  if (graph.kind === wallKind.kind) return wallObject(level, graph);
  const scenery = flatScenery(level, graph);
  if (!scenery) return undefined;
  const { cover, corners, insets, reeds } = scenery;
  const geometry = quadGeometry(corners).setAttribute(
    'inset',
    new BufferAttribute(new Float32Array(insets), 1),
  );
  const mesh = new Mesh(geometry, { swamp: swampMaterial, road: floorRoadMaterial, water }[cover]);
  if (reeds) mesh.add(new Mesh(bufferGeometryOf(reeds), reedMaterial));
  return Object.assign(mesh, { receiveShadow: true, renderOrder: RENDER_ORDERS[cover] });
}
