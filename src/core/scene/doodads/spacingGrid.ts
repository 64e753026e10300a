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

  /** `side` is in squares, and a power of two. */
  constructor(
    private readonly spacing: number,
    private readonly side = 512,
  ) {
    this.firsts = new Int32Array(spacing > 0 ? side * side : 0);
    this.squaresPerMetre = 0.5 / spacing;
  }

  add(x: number, z: number): void {
    if (this.spacing === 0) return;
    const square = this.squareAt(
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
        let at = firsts[this.squareAt(column + (corner & 1), row + (corner >> 1))];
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

  private squareAt(column: number, row: number): number {
    const wrap = this.side - 1;
    return (row & wrap) * this.side + (column & wrap);
  }
}
