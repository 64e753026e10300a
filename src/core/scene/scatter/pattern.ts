import type { MapBounds } from '../../base/math/plane';
import { scramble, seededRandom } from '../../base/random';
import { round2 } from '../doodads/planter';

// The spots of a rule depend on nothing but these three numbers. The land only decides which of them
// are used, so no edit can move one. Each patch of the map takes the first so many of a fixed list, so a
// higher density only adds.
export interface Pattern {
  readonly seed: number;
  readonly density: number;
  readonly spacing: number;
}

/** `bits` is random, and the same for a spot at any density. */
export type SpotVisitor = (x: number, z: number, bits: number) => void;

/** The side of a patch: in metres or, with a spacing, in spacings. */
const PATCH = 16;
/** A tile of spaced spots is this many patches wide, and repeats. */
const PATCHES = 4;
const TILE = PATCH * PATCHES;
/** Spots for each square spacing in the tile. Throwing darts gets slow beyond that. */
const FULLEST = 0.55;
/** Rounding to the centimetre may bring two spots this much closer. */
const ROUNDING = 0.015;
/** Fine enough for the highest density. */
const FINEST = 0.074;
const GOLDEN = 0x9e3779b9;

const unitOf = (spacing: number): number => Math.max(spacing + ROUNDING, FINEST);

/** The side of the patches that are gone through, in metres. */
export const patchSide = (spacing: number): number => PATCH * (spacing > 0 ? unitOf(spacing) : 1);

/** The density, or as much of it as the spacing leaves room for. */
export const reachedDensity = ({ density, spacing }: Omit<Pattern, 'seed'>): number =>
  spacing > 0 ? Math.min(density, FULLEST / unitOf(spacing) ** 2) : density;

/** For each patch, the x and z in it of spots that are 1 apart, also across the tile's edges. */
function throwDarts(): number[][] {
  const random = seededRandom(1);
  const wrapped = (square: number): number => (square + TILE) % TILE;
  const squares = Array.from({ length: TILE * TILE }, (): number[] => []);
  const patches = Array.from({ length: PATCHES * PATCHES }, (): number[] => []);
  const hasRoomAt = (column: number, row: number, x: number, z: number): boolean => {
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++) {
        const others = squares[wrapped(row + down) * TILE + wrapped(column + across)];
        for (let at = 0; at < others.length; at += 2) {
          const dx = across + others[at] - x;
          const dz = down + others[at + 1] - z;
          if (dx * dx + dz * dz < 1) return false;
        }
      }
    }
    return true;
  };
  for (let placed = 0; placed < FULLEST * TILE * TILE;) {
    const [column, row] = [Math.floor(random() * TILE), Math.floor(random() * TILE)];
    const [x, z] = [random(), random()];
    if (!hasRoomAt(column, row, x, z)) continue;
    squares[row * TILE + column].push(x, z);
    const patch = Math.floor(row / PATCH) * PATCHES + Math.floor(column / PATCH);
    patches[patch].push((column % PATCH) + x, (row % PATCH) + z);
    placed++;
  }
  return patches;
}

let tile: number[][] | undefined;

const hashOfPatch = (seed: number, column: number, row: number): number =>
  scramble(scramble(seed + row) + column);

/** A whole number that is `amount` on average, and never falls as that rises. */
const dithered = (amount: number, hash: number): number => Math.floor(amount + hash / 2 ** 32);

/** A spot on an area's far edge belongs to the next. */
export const isSpotOf = (area: MapBounds, x: number, z: number): boolean =>
  x >= area.minX && x < area.maxX && z >= area.minZ && z < area.maxZ;

function forLooseSpots({ seed, density }: Pattern, area: MapBounds, visit: SpotVisitor): void {
  const centimetres = 100 * PATCH;
  for (let row = Math.floor(area.minZ / PATCH); row * PATCH < area.maxZ; row++) {
    for (let column = Math.floor(area.minX / PATCH); column * PATCH < area.maxX; column++) {
      const hash = hashOfPatch(seed, column, row);
      for (let index = dithered(density * PATCH * PATCH, hash); index > 0; index--) {
        const bits = scramble(hash + Math.imul(index, GOLDEN));
        const x = (column * centimetres + (((bits & 0xffff) * centimetres) >>> 16)) / 100;
        const z = (row * centimetres + (((bits >>> 16) * centimetres) >>> 16)) / 100;
        if (isSpotOf(area, x, z)) visit(x, z, bits);
      }
    }
  }
}

function forSpacedSpots(pattern: Pattern, area: MapBounds, visit: SpotVisitor): void {
  const { seed, density, spacing } = pattern;
  const patches = (tile ??= throwDarts());
  const [unit, side] = [unitOf(spacing), patchSide(spacing)];
  const share = Math.min((density * unit * unit) / FULLEST, 1);
  const [west, north] = [1, 2].map((axis) => (scramble(seed + axis) / 2 ** 32) * TILE * unit);
  const [firstColumn, lastColumn, firstRow, lastRow] = [
    area.minX - ROUNDING - west,
    area.maxX + ROUNDING - west,
    area.minZ - ROUNDING - north,
    area.maxZ + ROUNDING - north,
  ].map((offset) => Math.floor(offset / side));
  for (let row = firstRow; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      const spots = patches[(row & (PATCHES - 1)) * PATCHES + (column & (PATCHES - 1))];
      const hash = hashOfPatch(seed, column, row);
      const size = spots.length / 2;
      // Each patch starts elsewhere in its list, so that the tile's repeats do not show.
      const start = scramble(hash + 1) % size;
      for (let taken = dithered(size * share, hash); taken > 0; taken--) {
        const index = (start + taken) % size;
        const x = round2(west + column * side + spots[2 * index] * unit);
        const z = round2(north + row * side + spots[2 * index + 1] * unit);
        if (isSpotOf(area, x, z)) visit(x, z, scramble(hash + Math.imul(index + 1, GOLDEN)));
      }
    }
  }
}

export const forSpots = (pattern: Pattern, area: MapBounds, visit: SpotVisitor): void =>
  (pattern.spacing > 0 ? forSpacedSpots : forLooseSpots)(pattern, area, visit);
