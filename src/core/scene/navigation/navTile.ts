import type { DetourMeshTile } from 'recast-navigation';
import { centreOf, type Vec3 } from '../../base/math/transform';

/** A convex piece of floor. */
export interface NavPolygon {
  /** Detour's name for it, which holds until its tile is rebuilt. */
  readonly ref: number;
  readonly tile: NavTile;
  readonly index: number;
  readonly area: number;
  readonly corners: readonly Vec3[];
  readonly centre: Vec3;
  /** For the edge that leaves each corner: 0 at the mesh's rim, and `PORTAL` is set at the tile's. */
  readonly edges: readonly number[];
}

/** Detour's `DT_EXT_LINK`. The low bits say which side of the tile the edge is on. */
export const PORTAL = 0x8000;
const NO_LINK = 0xffffffff;

/** One square of the mesh, read out of Detour. */
export class NavTile {
  readonly polygons: readonly NavPolygon[];

  constructor(
    readonly column: number,
    readonly row: number,
    private readonly detour?: DetourMeshTile,
    firstRef = 0,
  ) {
    this.polygons = Array.from({ length: detour?.header()!.polyCount() ?? 0 }, (_, index) => {
      const polygon = detour!.polys(index);
      const sides = Array.from({ length: polygon.vertCount() }, (_, side) => side);
      const corners = sides.map(
        (side) => [0, 1, 2].map((axis) => detour!.verts(3 * polygon.verts(side) + axis)) as Vec3,
      );
      return {
        ref: (firstRef | index) >>> 0,
        tile: this,
        index,
        area: polygon.areaAndType() & 0x3f,
        corners,
        centre: centreOf(corners),
        edges: sides.map((side) => polygon.neis(side)),
      };
    });
  }

  /** The refs of the polygons that share an edge with one, in the tiles built so far. */
  linksOf({ index }: NavPolygon): number[] {
    const detour = this.detour!;
    const refs: number[] = [];
    for (let at = detour.polys(index).firstLink() >>> 0; at !== NO_LINK;) {
      const link = detour.links(at);
      refs.push(link.ref() >>> 0);
      at = link.next() >>> 0;
    }
    return refs;
  }

  /** A polygon as it follows the ground: x, y and z for each corner of each triangle. */
  trianglesOf({ index, corners }: NavPolygon): number[] {
    const detour = this.detour!;
    const detail = detour.detailMeshes(index);
    return Array.from({ length: 3 * detail.triCount() }, (_, at) => {
      const corner = detour.detailTris(4 * (detail.triBase() + Math.floor(at / 3)) + (at % 3));
      const first = 3 * (detail.vertBase() + corner - corners.length);
      return corners[corner] ?? [0, 1, 2].map((axis) => detour.detailVerts(first + axis));
    }).flat();
  }
}
