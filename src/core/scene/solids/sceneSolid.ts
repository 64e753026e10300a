import type { CollisionMesh } from '../entities/collisionShapes';
import { difference } from './booleans';
import { operandsOf } from './operands';
import { isCutter, type PlacedSolid } from './placedSolid';
import { uncutMesh } from './shapes';

/** A solid that more cutters than this reach is left whole. */
export const MAX_CUTTERS = 1000;

const NO_MESH: CollisionMesh = { positions: new Float32Array(), indices: new Uint32Array() };

interface Built {
  readonly operands: readonly CollisionMesh[];
  /** The scale that the operands have and the mesh has not. */
  readonly scale: readonly number[];
  readonly mesh: CollisionMesh;
}

const sameNumbers = (a: ArrayLike<number>, b: ArrayLike<number>): boolean =>
  a.length === b.length && Array.prototype.every.call(a, (value, at) => value === b[at]);

const sameMeshes = (a: readonly CollisionMesh[], b: readonly CollisionMesh[]): boolean =>
  a.length === b.length &&
  a.every(
    ({ positions, indices }, at) =>
      sameNumbers(positions, b[at].positions) && sameNumbers(indices, b[at].indices),
  );

/** A solid with its cutters. It stays the same object until an edit changes it or one of them. */
export class SceneSolid {
  #built?: Built;
  /** What it was before the edit. A building that moves as a whole is not cut again. */
  #earlier?: Built;

  constructor(
    readonly placed: PlacedSolid,
    /** In the order of their ids. */
    readonly cutters: readonly PlacedSolid[],
    earlier?: SceneSolid,
  ) {
    this.#earlier = earlier && (earlier.#built ?? earlier.#earlier);
  }

  get isCut(): boolean {
    return this.cutters.length > 0 && this.cutters.length <= MAX_CUTTERS;
  }

  /**
   * What is left of it: a closed mesh in its own axes, which `placed.world` puts in the world. It is
   * empty for a cutter and for a solid with a problem. If `isCut`, it needs `loadSolids` first.
   */
  get mesh(): CollisionMesh {
    if (this.placed.problem || isCutter(this.placed)) return NO_MESH;
    return (this.#built ??= this.#build()).mesh;
  }

  #build(): Built {
    const { placed, isCut } = this;
    const { scale } = placed.world;
    const operands = isCut ? operandsOf(placed, this.cutters) : [uncutMesh(placed.fields, scale)];
    const earlier = this.#earlier;
    this.#earlier = undefined;
    if (earlier && sameNumbers(earlier.scale, scale) && sameMeshes(earlier.operands, operands))
      return earlier;
    if (!isCut) return { operands, scale, mesh: operands[0] };
    const mesh = difference(operands);
    for (let at = 0; at < mesh.positions.length; at++)
      mesh.positions[at] /= Math.abs(scale[at % 3]);
    return { operands, scale, mesh };
  }
}
