import type Rapier from '@dimforge/rapier3d-compat';
import {
  chunkRegion,
  gridOf,
  intersect,
  xOf,
  zOf,
  type Grid,
  type Region,
} from '../../core/model/heightfield';
import type { Level } from '../../core/model/level';
import { CHUNK_SIDE } from '../../core/model/terrain';
import { cellsOf, cornersOf, holesOf, type Holes } from '../../core/scene/holes';
import type { Scene } from '../../core/scene/level';
import { openChunkMesh } from '../../core/scene/meshes';
import { readGround } from '../../core/scene/terrain';
import type { Engine } from './engine';

const FLOOR_REACH = 2000;

/** As a heightfield: against a box this large, contacts lose the precision that walking needs. */
function floorCollider({ ColliderDesc }: Engine, height: number): Rapier.ColliderDesc {
  const cells = 125;
  const size = { x: 2 * FLOOR_REACH, y: 1, z: 2 * FLOOR_REACH };
  return ColliderDesc.heightfield(
    cells,
    cells,
    new Float32Array((cells + 1) ** 2),
    size,
  ).setTranslation(0, height, 0);
}

function heightfield({ ColliderDesc }: Engine, level: Level, cells: Region): Rapier.ColliderDesc {
  const grid = gridOf(level)!;
  const { width, depth } = cornersOf(cells);
  const rows = readGround(level, cornersOf(cells));
  // Rapier wants the heights column by column.
  const columns = new Float32Array(rows.length);
  for (let row = 0; row < depth; row++)
    for (let column = 0; column < width; column++)
      columns[column * depth + row] = rows[row * width + column];
  const size = { x: cells.width * grid.spacing, y: 1, z: cells.depth * grid.spacing };
  return ColliderDesc.heightfield(cells.depth, cells.width, columns, size).setTranslation(
    xOf(grid, cells.column + cells.width / 2),
    0,
    zOf(grid, cells.row + cells.depth / 2),
  );
}

/** The stretches of cells, as `[first, count]`, that lie between some chunks along one axis. */
function gapsBetween(chunks: readonly number[], cells: number): [number, number][] {
  const starts = [...new Set(chunks)].sort((a, b) => a - b).map((chunk) => chunk * CHUNK_SIDE);
  return [...starts, cells].map((end, at) => {
    const first = at === 0 ? 0 : starts[at - 1] + CHUNK_SIDE;
    return [first, end - first];
  });
}

/** A few rectangles of cells that cover every chunk without a hole. */
function closedRegions(grid: Grid, holes: Holes): Region[] {
  const all = cellsOf(grid);
  const places = [...holes.chunks.values()].map(({ place }) => place);
  const rows = [...new Set(places.map(({ z }) => z))];
  return [
    ...gapsBetween(rows, all.depth).map(([row, depth]) => ({ ...all, row, depth })),
    ...rows.flatMap((z) =>
      gapsBetween(
        places.filter((place) => place.z === z).map(({ x }) => x),
        all.width,
      ).map(([column, width]) => intersect(all, { ...chunkRegion({ x: 0, z }), column, width })),
    ),
  ].filter(({ width, depth }) => width > 0 && depth > 0);
}

/** The terrain or, without one, any endless floor. A heightfield can have no holes, so a chunk with one is a mesh. */
export function groundColliders(
  engine: Engine,
  scene: Scene,
  floor: number | undefined,
): Rapier.ColliderDesc[] {
  const [{ level }, holes] = [scene, holesOf(scene)];
  const grid = gridOf(level);
  if (!grid) return floor === undefined ? [] : [floorCollider(engine, floor)];
  return [
    ...closedRegions(grid, holes).map((cells) => heightfield(engine, level, cells)),
    ...[...holes.chunks.values()]
      .map((chunk) => openChunkMesh(level, chunk))
      .filter(({ indices }) => indices.length > 0)
      .map(({ positions, indices }) => engine.ColliderDesc.trimesh(positions, indices)),
  ];
}
