// Noise for four samples at a time, in AssemblyScript. The build compiles it to kernels.wasm.ts.
// The order of Basis and Shape is that of BASES and SHAPES in noise.ts.
const enum Basis { Value, Gradient, Simplex, CellDistance, CellEdges, CellValue }
const enum Shape { Plain, Ridged, Billow }

const STEP_X: i32 = 501125321;
const STEP_Z: i32 = 1136930381;
const SIGN: i32 = 1 << 31;

@inline function all(value: f32): v128 { return f32x4.splat(value); }
@inline function add(a: v128, b: v128): v128 { return f32x4.add(a, b); }
@inline function sub(a: v128, b: v128): v128 { return f32x4.sub(a, b); }
@inline function mul(a: v128, b: v128): v128 { return f32x4.mul(a, b); }
@inline function mix(a: v128, b: v128, t: v128): v128 { return add(a, mul(sub(b, a), t)); }
@inline function next(key: v128, step: i32): v128 { return i32x4.add(key, i32x4.splat(step)); }

/**
 * A lattice line's part of a hash. Adding 1.5 × 2²³ leaves a whole number in a float's low bits,
 * which is much cheaper than a saturating conversion.
 */
@inline function keyOf(whole: v128, step: i32): v128 {
  return i32x4.mul(add(whole, all(12582912)), i32x4.splat(step));
}

/** Its high bits are the well-mixed ones. */
@inline function hash(seed: v128, keyX: v128, keyZ: v128): v128 {
  const bits = v128.xor(v128.xor(keyX, keyZ), seed);
  return i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 15)), i32x4.splat(0x2c1b3c6d));
}

/** From -1 to 1. */
@inline function signed(bits: v128): v128 {
  return mul(f32x4.convert_i32x4_s(bits), all(1.0 / 2147483648.0));
}

/** The dot product with one of the eight knight's moves, none of which lies along the lattice. */
@inline function slope(bits: v128, x: v128, z: v128): v128 {
  const sign = i32x4.splat(SIGN);
  const swap = v128.and(v128.xor(x, z), i32x4.shr_s(bits, 31));
  const short = v128.xor(v128.xor(x, swap), v128.and(i32x4.shl(bits, 1), sign));
  const long = v128.xor(v128.xor(z, swap), v128.and(i32x4.shl(bits, 2), sign));
  return add(short, add(long, long));
}

@inline function fade(t: v128): v128 {
  return mul(mul(mul(t, t), t), add(mul(t, sub(mul(t, all(6)), all(15))), all(10)));
}

@inline function square(seed: v128, x: v128, z: v128, sloped: bool): v128 {
  const cellX = f32x4.floor(x), cellZ = f32x4.floor(z);
  const west = keyOf(cellX, STEP_X), east = next(west, STEP_X);
  const north = keyOf(cellZ, STEP_Z), south = next(north, STEP_Z);
  const x0 = sub(x, cellX), x1 = sub(x0, all(1));
  const z0 = sub(z, cellZ), z1 = sub(z0, all(1));
  const a = hash(seed, west, north), b = hash(seed, east, north);
  const c = hash(seed, west, south), d = hash(seed, east, south);
  const u = fade(x0), v = fade(z0);
  if (!sloped) return mix(mix(signed(a), signed(b), u), mix(signed(c), signed(d), u), v);
  const upper = mix(slope(a, x0, z0), slope(b, x1, z0), u);
  const lower = mix(slope(c, x0, z1), slope(d, x1, z1), u);
  return mul(mix(upper, lower, v), all(0.66));
}

@inline function corner(bits: v128, x: v128, z: v128): v128 {
  const reach = f32x4.pmax(sub(sub(all(0.5), mul(x, x)), mul(z, z)), all(0));
  const squared = mul(reach, reach);
  return mul(mul(squared, squared), slope(bits, x, z));
}

@inline function simplex(seed: v128, x: v128, z: v128): v128 {
  const SKEW: f32 = 0.3660254, UNSKEW: f32 = 0.21132487;
  const skew = mul(add(x, z), all(SKEW));
  const skewedX = add(x, skew), skewedZ = add(z, skew);
  const cellX = f32x4.floor(skewedX), cellZ = f32x4.floor(skewedZ);
  const inX = sub(skewedX, cellX), inZ = sub(skewedZ, cellZ);
  const unskew = mul(add(inX, inZ), all(UNSKEW));
  const x0 = sub(inX, unskew), z0 = sub(inZ, unskew);
  const west = keyOf(cellX, STEP_X), north = keyOf(cellZ, STEP_Z);

  // The middle corner lies one step along whichever axis the sample is farther along.
  const alongX = f32x4.gt(x0, z0);
  const middle = hash(
    seed,
    i32x4.add(west, v128.and(i32x4.splat(STEP_X), alongX)),
    i32x4.add(north, v128.andnot(i32x4.splat(STEP_Z), alongX)),
  );
  const x1 = sub(add(x0, all(UNSKEW)), v128.and(all(1), alongX));
  const z1 = sub(add(z0, all(UNSKEW)), v128.andnot(all(1), alongX));
  const last = hash(seed, next(west, STEP_X), next(north, STEP_Z));
  const far = all(2 * UNSKEW - 1);
  const sum = add(corner(hash(seed, west, north), x0, z0), corner(middle, x1, z1));
  return mul(add(sum, corner(last, add(x0, far), add(z0, far))), all(45));
}

/** Each cell has one point, kept near enough to its middle that only its neighbours can be nearer. */
function cellular(seed: v128, x: v128, z: v128, basis: Basis): v128 {
  const cellX = f32x4.floor(x), cellZ = f32x4.floor(z);
  const middleX = sub(add(cellX, all(0.5)), x), middleZ = sub(add(cellZ, all(0.5)), z);
  let nearest = all(8), second = all(8), owner = i32x4.splat(0);
  for (let row: f32 = -1; row <= 1; row++) {
    const keyZ = keyOf(add(cellZ, all(row)), STEP_Z);
    for (let column: f32 = -1; column <= 1; column++) {
      const forX = hash(seed, keyOf(add(cellX, all(column)), STEP_X), keyZ);
      const forZ = hash(seed, forX, keyZ);
      const dx = add(add(middleX, all(column)), mul(signed(forX), all(0.4)));
      const dz = add(add(middleZ, all(row)), mul(signed(forZ), all(0.4)));
      const squared = add(mul(dx, dx), mul(dz, dz));
      owner = v128.bitselect(forZ, owner, f32x4.lt(squared, nearest));
      second = f32x4.pmin(second, f32x4.pmax(nearest, squared));
      nearest = f32x4.pmin(nearest, squared);
    }
  }
  if (basis == Basis.CellValue) return signed(hash(seed, owner, i32x4.splat(0)));
  let distance = f32x4.sqrt(nearest);
  if (basis == Basis.CellEdges) distance = sub(f32x4.sqrt(second), distance);
  return sub(mul(f32x4.pmin(distance, all(1)), all(2)), all(1));
}

/** From -1 to 1. */
@inline function octave(basis: Basis, seed: v128, x: v128, z: v128): v128 {
  if (basis == Basis.Simplex) return simplex(seed, x, z);
  if (basis > Basis.Simplex) return cellular(seed, x, z, basis);
  return square(seed, x, z, basis == Basis.Gradient);
}

/** Fills `count` floats at `out` with values from 0 to 1. The arrays are padded to four floats. */
export function fill(
  out: usize, xs: usize, zs: usize, sizes: usize, count: usize,
  basis: Basis, shape: Shape, seed: i32, octaves: i32, lacunarity: f32, gain: f32,
): void {
  for (let at: usize = 0; at < count * 4; at += 16) {
    const size = f32x4.pmax(v128.load(sizes + at), all(0.01));
    let x = f32x4.div(v128.load(xs + at), size), z = f32x4.div(v128.load(zs + at), size);
    let sum = all(0), weight = all(1);
    let amplitude: f32 = 1, total: f32 = 0;
    for (let index = 0; index < octaves; index++) {
      // Turning and shifting each octave keeps their lattices from lining up.
      const turned = add(add(mul(x, all(0.8)), mul(z, all(0.6))), all(17.37));
      z = add(sub(mul(z, all(0.8)), mul(x, all(0.6))), all(41.71));
      x = turned;
      let value = octave(basis, i32x4.splat(seed + index * 0x3c6ef372), x, z);
      if (shape != Shape.Plain) value = f32x4.abs(value);
      if (shape == Shape.Ridged) {
        // Detail gathers on the crests, and leaves the valleys smooth.
        value = sub(all(1), value);
        value = mul(mul(value, value), weight);
        weight = f32x4.pmin(add(value, value), all(1));
      }
      sum = add(sum, mul(value, all(amplitude)));
      total += amplitude;
      amplitude *= gain;
      x = mul(x, all(lacunarity));
      z = mul(z, all(lacunarity));
    }
    sum = f32x4.div(sum, all(total));
    if (shape == Shape.Plain) sum = add(mul(sum, all(0.5)), all(0.5));
    v128.store(out + at, f32x4.pmin(f32x4.pmax(sum, all(0)), all(1)));
  }
}
