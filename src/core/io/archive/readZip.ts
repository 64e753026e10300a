import { Inflate } from 'fflate';
import { InputError } from '../../base/errors';
import { crc32 } from '../baked/crc32';

// fflate's own reader shows neither checksums nor links, and unpacking must check both.

export interface ZipEntry {
  readonly name: string;
  /** As the archive states it. `read` fails as soon as there is more. */
  readonly size: number;
  readonly isLink: boolean;
  read(): Uint8Array;
}

const END = { signature: 0x06054b50, count: 10, directory: 16, bytes: 22, maxComment: 65535 };
const ENTRY = {
  signature: 0x02014b50,
  flags: 8,
  method: 10,
  crc: 16,
  packedSize: 20,
  size: 24,
  lengths: 28,
  mode: 40,
  local: 42,
  bytes: 46,
};
const LOCAL = { signature: 0x04034b50, lengths: 26, bytes: 30 };
const [STORED, DEFLATED] = [0, 8];
const ENCRYPTED = 1;
const [TYPE_BITS, LINK_TYPE] = [0o170000, 0o120000];
/** Deflate expands at most about a thousand times, so this bounds what one step can produce. */
const STEP_BYTES = 4096;

const damaged = (): InputError =>
  new InputError('The archive is damaged or cut short. Ask for it again.');

function inflated(packed: Uint8Array, size: number): Uint8Array {
  const content = new Uint8Array(size);
  let filled = 0;
  const stream = new Inflate((chunk) => {
    content.set(chunk, filled);
    filled += chunk.length;
  });
  try {
    for (let at = 0; at < packed.length; at += STEP_BYTES)
      stream.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
  } catch {
    throw damaged();
  }
  return content.subarray(0, filled);
}

/** Lists an archive without expanding anything. */
export function readZip(bytes: Uint8Array): ZipEntry[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const within = (at: number, length: number): number => {
    if (at + length > bytes.length) throw damaged();
    return at;
  };
  const short = (at: number): number => view.getUint16(within(at, 2), true);
  const long = (at: number): number => view.getUint32(within(at, 4), true);

  let end = bytes.length - END.bytes;
  for (
    const first = Math.max(0, end - END.maxComment);
    end < first || long(end) !== END.signature;
    end--
  ) {
    if (end <= first)
      throw bytes.length > 3 && long(0) === LOCAL.signature
        ? damaged()
        : new InputError('This is not a zip archive.');
  }

  let [next, packedTotal] = [long(end + END.directory), 0];
  return Array.from({ length: short(end + END.count) }, () => {
    const at = next;
    const [nameLength, extraLength, commentLength] = [0, 2, 4].map((field) =>
      short(at + ENTRY.lengths + field),
    );
    const [method, local] = [short(at + ENTRY.method), long(at + ENTRY.local)];
    const [packedSize, size] = [long(at + ENTRY.packedSize), long(at + ENTRY.size)];
    next += ENTRY.bytes + nameLength + extraLength + commentLength;
    // Entries that share their data would multiply the work.
    within(0, (packedTotal += packedSize));
    if (long(at) !== ENTRY.signature || long(local) !== LOCAL.signature) throw damaged();
    if (short(at + ENTRY.flags) & ENCRYPTED || (method !== STORED && method !== DEFLATED))
      throw new InputError(
        'The archive has a password or an unusual compression. Make it with `hillfort pack`.',
      );
    return {
      name: new TextDecoder().decode(
        bytes.subarray(at + ENTRY.bytes, at + ENTRY.bytes + nameLength),
      ),
      size,
      isLink: (short(at + ENTRY.mode) & TYPE_BITS) === LINK_TYPE,
      read() {
        const start =
          local + LOCAL.bytes + short(local + LOCAL.lengths) + short(local + LOCAL.lengths + 2);
        const packed = bytes.subarray(start, start + packedSize);
        const content = method === STORED ? packed : inflated(packed, size);
        if (content.length !== size || crc32(content) !== long(at + ENTRY.crc)) throw damaged();
        return content;
      },
    };
  });
}
