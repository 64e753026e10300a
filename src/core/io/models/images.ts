const tagAt = (bytes: Uint8Array, at: number): string =>
  String.fromCharCode(...bytes.subarray(at, at + 4));

/** By the content, since names and declared types are often wrong. Other formats cannot be shown. */
export function mimeTypeOf(bytes: Uint8Array): string | undefined {
  if (tagAt(bytes, 0) === '\x89PNG') return 'image/png';
  if (bytes[0] === 0xff && bytes[1] === 0xd8) return 'image/jpeg';
  if (tagAt(bytes, 0) === 'RIFF' && tagAt(bytes, 8) === 'WEBP') return 'image/webp';
}

/** Width over height, from the header of a PNG, JPEG or WebP. It is 1 for any other file. */
export function aspectOf(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < 30) return 1;
  const tag = tagAt(bytes, 12);
  if (tag === 'IHDR') return view.getUint32(16) / (view.getUint32(20) || 1);
  const bits = (at: number, from: number, length: number): number =>
    (view.getUint32(at, true) >>> from) & (2 ** length - 1);
  if (tag === 'VP8X') return (bits(23, 8, 24) + 1) / (bits(26, 8, 24) + 1);
  if (tag === 'VP8L') return (bits(21, 0, 14) + 1) / (bits(21, 14, 14) + 1);
  if (tag === 'VP8 ') return bits(26, 0, 14) / (bits(26, 16, 14) || 1);
  for (let at = 2; at + 9 < bytes.length && bytes[at] === 0xff; at += 2 + view.getUint16(at + 2)) {
    const startsFrame = bytes[at + 1] >= 0xc0 && bytes[at + 1] <= 0xc2;
    if (startsFrame) return view.getUint16(at + 7) / (view.getUint16(at + 5) || 1);
  }
  return 1;
}

const PNG_COLOR_TYPE_AT = 25;

/** Whether an image's header allows it clear pixels. */
export function hasAlphaChannel(bytes: Uint8Array): boolean {
  const tag = tagAt(bytes, 12);
  if (tag === 'VP8X') return (bytes[20] & 0x10) !== 0;
  if (tag === 'VP8L') return (bytes[24] & 0x10) !== 0;
  if (tag !== 'IHDR') return false;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 8; at + 8 <= bytes.length; at += 12 + view.getUint32(at))
    if (tagAt(bytes, at + 4) === 'tRNS') return true;
  return (bytes[PNG_COLOR_TYPE_AT] & 4) !== 0;
}

function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  for (let at = 0; a !== b && at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** One value for each distinct image. The models of a pack often embed the same atlas. */
export class ImageCache<T> {
  private readonly byLength = new Map<number, { bytes: Uint8Array; value: T }[]>();

  constructor(private readonly create: (bytes: Uint8Array) => T) {}

  get(bytes: Uint8Array): T {
    const alike = this.byLength.get(bytes.length) ?? [];
    const known = alike.find((entry) => sameBytes(entry.bytes, bytes));
    if (known) return known.value;
    const value = this.create(bytes);
    this.byLength.set(bytes.length, [...alike, { bytes, value }]);
    return value;
  }

  clear(): void {
    this.byLength.clear();
  }
}
