import { Unzlib } from 'fflate';

const SIGNATURE_BYTES = 8;
/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12;
/** Inflated in slices, each of which can grow a thousandfold at most. */
const SLICE_BYTES = 16_384;
const PIXEL_CHUNKS = ['IHDR', 'PLTE', 'IDAT', 'IEND'];

/**
 * A PNG with only the chunks that hold its pixels, since a profile or comment is no reason to refuse
 * it. Throws if they would inflate past `limit` bytes, which the decoder does not check.
 */
export function pixelChunksOf(png: Uint8Array, limit: number): Uint8Array {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  const kept = new Uint8Array(png.length);
  kept.set(png.subarray(0, SIGNATURE_BYTES));
  let size = SIGNATURE_BYTES;
  let inflated = 0;
  const inflater = new Unzlib((data) => {
    inflated += data.length;
    if (inflated > limit) throw new Error('it holds more data than its size allows');
  });
  for (let at = SIGNATURE_BYTES; at + FRAME_BYTES <= png.length;) {
    const chunk = png.subarray(at, at + FRAME_BYTES + view.getUint32(at));
    const type = String.fromCharCode(...chunk.subarray(4, 8));
    if ((type === 'IHDR') !== (at === SIGNATURE_BYTES))
      throw new Error('its header is out of place');
    at += chunk.length;
    if (!PIXEL_CHUNKS.includes(type)) continue;
    kept.set(chunk, size);
    size += chunk.length;
    if (type === 'IEND') break;
    const data = chunk.subarray(8, type === 'IDAT' ? -4 : 8);
    for (let from = 0; from < data.length; from += SLICE_BYTES)
      inflater.push(data.subarray(from, from + SLICE_BYTES));
  }
  return kept.subarray(0, size);
}
