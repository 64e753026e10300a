import type { Packing } from '../../records/format';
import { PackedRecord } from '../../records/json';
import {
  assertSoundChunk,
  CHUNK_SAMPLES,
  chunkDamage,
  decodeChunk,
  encodeChunk,
} from './chunkCodec';

/** 32×32 integer samples, in rows along +X. It is decoded and encoded only when that is needed. */
export class Chunk extends PackedRecord {
  static readonly ZERO = Chunk.of(new Int32Array(CHUNK_SAMPLES));

  // A `#private` field, so that deep equality ignores whether it is held encoded or decoded.
  #text?: string;
  #samples?: Int32Array;

  /** Takes over the array, which must not be changed afterwards. */
  static of(samples: Int32Array): Chunk {
    const chunk = new Chunk();
    chunk.#samples = samples;
    return chunk;
  }

  static fromSoundText(text: string): Chunk {
    const chunk = new Chunk();
    chunk.#text = text;
    return chunk;
  }

  /** Kept once decoded, for repeated look-ups. Do not change it. */
  get samples(): Int32Array {
    return (this.#samples ??= decodeChunk(this.#text!));
  }

  /** The samples without keeping them, for a pass over a whole terrain. Do not change it. */
  peek(): Int32Array {
    return this.#samples ?? decodeChunk(this.#text!);
  }

  toJSON(): string {
    return (this.#text ??= encodeChunk(this.#samples!));
  }

  equals(other: Chunk): boolean {
    if (this.#text !== undefined && this.#text === other.#text) return true;
    const [ours, theirs] = [this.peek(), other.peek()];
    for (let index = 0; index < CHUNK_SAMPLES; index++)
      if (ours[index] !== theirs[index]) return false;
    return true;
  }
}

export const chunkPacking: Packing = {
  decode(json) {
    assertSoundChunk(json as string);
    return Chunk.fromSoundText(json as string);
  },
  scan(text, start) {
    const close = text[start] === '"' ? text.indexOf('"', start + 1) : -1;
    const encoded = close < 0 ? '' : text.slice(start + 1, close);
    if (chunkDamage(encoded)) return undefined;
    return { value: Chunk.fromSoundText(encoded), end: close + 1 };
  },
};
