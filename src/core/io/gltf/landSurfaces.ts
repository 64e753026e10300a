import { wallKind } from '../../model/graphs/kinds';
import type { Level } from '../../model/level/level';
import type { Files } from '../../base/files';
import { gridOf } from '../../model/heightfield/grid';
import { graphFields } from '../../scene/graphs/graphs';
import type { Scene } from '../../scene/level/scene';
import { groundNormals, groundTiles } from '../../scene/meshes/groundMesh';
import { wallMesh } from '../../scene/meshes/wallMesh';
import { waterMesh } from '../../scene/meshes/waterMesh';
import { readGround } from '../../scene/terrain/ground';
import { linearOfHex } from '../exporting/colors';
import { groundImage } from './groundImage';
import { plainPaint } from './lookSurfaces';
import type { Paint, Surface } from './surface';

const WATER: Paint = {
  name: 'Water',
  color: [...linearOfHex('#2f7fa8'), 0.75],
  roughness: 0.1,
  alphaMode: 'BLEND',
  doubleSided: true,
};

/** The ground, in tiles. */
export async function groundSurfaces(level: Level, files: Files): Promise<Surface[]> {
  const grid = gridOf(level);
  if (!grid) return [];
  const heights = readGround(level);
  const normals = groundNormals(grid, heights);
  const paint: Paint = {
    name: 'Ground',
    color: [1, 1, 1, 1],
    images: { BaseColor: await groundImage(level, files, normals) },
  };
  return groundTiles(grid, heights, normals).map((tile) => ({ ...tile, paint }));
}

export function waterSurfaces(level: Level): Surface[] {
  const mesh = waterMesh(level);
  return mesh ? [{ ...mesh, paint: WATER }] : [];
}

/** One for each wall. */
export const wallSurfaces = ({ level, graphs }: Scene): Surface[] =>
  graphs
    .filter(({ kind }) => kind === wallKind.kind)
    .map((graph) => ({
      ...wallMesh(level, graph),
      paint: plainPaint(graphFields(level, graph, wallKind).color),
    }));
