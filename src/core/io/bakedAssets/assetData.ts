import { aligned } from '../baked/layout';
import { numbers, section, type Section } from '../baked/section';
import { ImageCache } from '../models/images';

export interface Span {
  readonly offset: number;
  readonly size: number;
}

function indexOfBytes(whole: Uint8Array, part: Uint8Array): number {
  for (let at = 0; at + part.length <= whole.length; at += 4)
    if (whole[at] === part[0] && part.every((byte, index) => whole[at + index] === byte)) return at;
  return -1;
}

/** The bytes of files and images, each once. */
export class AssetData {
  private readonly pieces: (Span & { bytes: Uint8Array })[] = [];
  private readonly holders: (Span & { bytes: Uint8Array })[] = [];
  private readonly spans = new ImageCache((bytes) => this.inHolder(bytes) ?? this.append(bytes));
  private end = 0;

  add(bytes: Uint8Array): Span {
    return this.spans.get(bytes);
  }

  /** Adds a `.glb`, whose embedded images are then found inside it. */
  addHolder(bytes: Uint8Array): Span {
    const span = this.add(bytes);
    this.holders.push({ ...span, bytes });
    return span;
  }

  /** For bytes that are known to be new. */
  append(bytes: Uint8Array): Span {
    const span = { offset: this.end, size: bytes.length };
    this.pieces.push({ ...span, bytes });
    this.end = aligned(this.end + bytes.length);
    return span;
  }

  build(): Section {
    const all = new Uint8Array(this.end);
    for (const { bytes, offset } of this.pieces) all.set(bytes, offset);
    return section('assetData', '', { byte: numbers('u8', all) });
  }

  private inHolder(bytes: Uint8Array): Span | undefined {
    for (const holder of this.holders) {
      const at = indexOfBytes(holder.bytes, bytes);
      if (at >= 0) return { offset: holder.offset + at, size: bytes.length };
    }
  }
}
