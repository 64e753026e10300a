// BC1 and BC3, also called DXT1 and DXT5, which every desktop GPU samples as they are.

/** Red, green, blue and alpha, a byte each, row by row from the top. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

const BLOCK_PIXELS = 16;
/** The code of each of the even steps from a block's second end to its first. */
const COLOR_CODES = [1, 3, 2, 0];
const ALPHA_CODES = [1, 7, 6, 5, 4, 3, 2, 0];

const packed565 = (block: Uint8Array, at: number): number =>
  (Math.round((block[at] * 31) / 255) << 11) |
  (Math.round((block[at + 1] * 63) / 255) << 5) |
  Math.round((block[at + 2] * 31) / 255);

const unpacked565 = (color: number): number[] => [
  ((color >> 11) * 255) / 31,
  (((color >> 5) & 63) * 255) / 63,
  ((color & 31) * 255) / 31,
];

/** Where the pixel lies that is furthest in colour from the one at `from`. */
function furthestFrom(block: Uint8Array, from: number): number {
  let [furthest, most] = [from, 0];
  for (let at = 0; at < block.length; at += 4) {
    let distance = 0;
    for (let channel = 0; channel < 3; channel++)
      distance += (block[at + channel] - block[from + channel]) ** 2;
    if (distance <= most) continue;
    furthest = at;
    most = distance;
  }
  return furthest;
}

/** Two colours that lie far apart, and for each pixel the nearest of four on the line between them. */
function writeColors(block: Uint8Array, out: DataView, to: number): void {
  const oneEnd = furthestFrom(block, 0);
  const [a, b] = [packed565(block, oneEnd), packed565(block, furthestFrom(block, oneEnd))];
  // In the other order, BC1 would take one of the four for a clear pixel.
  const [high, low] = [Math.max(a, b), Math.min(a, b)];
  const from = unpacked565(low);
  const line = unpacked565(high).map((value, channel) => value - from[channel]);
  const squared = line[0] ** 2 + line[1] ** 2 + line[2] ** 2;
  let codes = 0;
  for (let pixel = 0; squared > 0 && pixel < BLOCK_PIXELS; pixel++) {
    let along = 0;
    for (let channel = 0; channel < 3; channel++)
      along += (block[4 * pixel + channel] - from[channel]) * line[channel];
    const step = Math.max(0, Math.min(3, Math.round((3 * along) / squared)));
    codes |= COLOR_CODES[step] << (2 * pixel);
  }
  out.setUint16(to, high, true);
  out.setUint16(to + 2, low, true);
  out.setInt32(to + 4, codes, true);
}

function writeAlphas(block: Uint8Array, out: DataView, to: number): void {
  let [low, high] = [255, 0];
  for (let at = 3; at < block.length; at += 4) {
    low = Math.min(low, block[at]);
    high = Math.max(high, block[at]);
  }
  out.setUint8(to, high);
  out.setUint8(to + 1, low);
  for (let half = 0; high > low && half < 2; half++) {
    let codes = 0;
    for (let pixel = 0; pixel < 8; pixel++) {
      const alpha = block[4 * (8 * half + pixel) + 3];
      codes |= ALPHA_CODES[Math.round((7 * (alpha - low)) / (high - low))] << (3 * pixel);
    }
    out.setUint16(to + 2 + 3 * half, codes & 0xffff, true);
    out.setUint8(to + 4 + 3 * half, codes >> 16);
  }
}

/** Blocks of 4×4 pixels, row by row. Those on an edge repeat its last pixels. */
export function compressed({ width, height, data }: Bitmap, format: 'bc1' | 'bc3'): Uint8Array {
  const blockBytes = format === 'bc1' ? 8 : 16;
  const bytes = new Uint8Array(Math.ceil(width / 4) * Math.ceil(height / 4) * blockBytes);
  const [out, block] = [new DataView(bytes.buffer), new Uint8Array(4 * BLOCK_PIXELS)];
  for (let top = 0, to = 0; top < height; top += 4) {
    for (let left = 0; left < width; left += 4, to += blockBytes) {
      for (let pixel = 0; pixel < BLOCK_PIXELS; pixel++) {
        const row = Math.min(top + (pixel >> 2), height - 1);
        const from = 4 * (row * width + Math.min(left + (pixel & 3), width - 1));
        for (let channel = 0; channel < 4; channel++)
          block[4 * pixel + channel] = data[from + channel];
      }
      if (format === 'bc3') writeAlphas(block, out, to);
      writeColors(block, out, to + blockBytes - 8);
    }
  }
  return bytes;
}
