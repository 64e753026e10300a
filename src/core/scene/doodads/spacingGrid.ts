const SIDE = 512;
const WRAP = SIDE - 1;

/**
 * Tells whether a point keeps its distance from all that were added. Its squares wrap around, so
 * it needs no bounds; points that share a square by wrapping are told apart by their distance.
 */
export class SpacingGrid {
  /** For each square, and then for each point, the number of the next point in it. 0 ends a list. */
  private readonly firsts: Int32Array;
  private readonly nexts = [0];
  private readonly xs = [0];
  private readonly zs = [0];
  /** Squares are twice the spacing wide, so that a point has only four to look in. */
  private readonly squaresPerMetre: number;

  constructor(private readonly spacing: number) {
    this.firsts = new Int32Array(spacing > 0 ? SIDE * SIDE : 0);
    this.squaresPerMetre = 0.5 / spacing;
  }

  add(x: number, z: number): void {
    if (this.spacing === 0) return;
    const square = squareAt(
      Math.floor(x * this.squaresPerMetre),
      Math.floor(z * this.squaresPerMetre),
    );
    this.nexts.push(this.firsts[square]);
    this.firsts[square] = this.xs.length;
    this.xs.push(x);
    this.zs.push(z);
  }

  hasRoomAt(x: number, z: number): boolean {
    const { spacing, firsts, nexts, xs, zs } = this;
    if (spacing === 0) return true;
    const column = Math.floor(x * this.squaresPerMetre - 0.5);
    const row = Math.floor(z * this.squaresPerMetre - 0.5);
    for (let corner = 0; corner < 4; corner++) {
      for (
        let at = firsts[squareAt(column + (corner & 1), row + (corner >> 1))];
        at > 0;
        at = nexts[at]
      ) {
        const dx = xs[at] - x;
        const dz = zs[at] - z;
        if (dx * dx + dz * dz < spacing * spacing) return false;
      }
    }
    return true;
  }
}

const squareAt = (column: number, row: number): number => (row & WRAP) * SIDE + (column & WRAP);
