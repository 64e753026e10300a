import { InputError } from '../../base/errors';
import type { Vec3 } from '../../base/math/transform';
import { crc32, type Checksum } from './crc32';
import {
  aligned,
  ALIGNMENT,
  BAKED_VERSION,
  COLUMN,
  COLUMN_TYPES,
  HASH_BYTES,
  HEADER,
  MAGIC,
  MAX_NAME_BYTES,
  SECTION,
} from './layout';
import { NUMBER_ARRAYS, type Baked, type Column, type Section, type TextColumn } from './section';

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export const damaged = (cause: string): InputError =>
  new InputError(`The baked level is damaged: ${cause}. Bake it again.`);

function expect(condition: boolean, cause: string): asserts condition {
  if (!condition) throw damaged(cause);
}

/** Decodes parts of the bytes from `first` on. All at once is many times as fast, and ASCII keeps its offsets. */
function textSlicer(
  bytes: Uint8Array,
  first: number,
  all = decoder.decode(bytes.subarray(first)),
): (start: number, end: number) => string {
  return all.length === bytes.length - first
    ? (start, end) => all.slice(start - first, end - first)
    : (start, end) => decoder.decode(bytes.subarray(start, end));
}

/** A power of two. */
const RECENT_TEXTS = 64;

/** Most columns repeat a few texts, such as a component's id, so equal rows share one string. */
function decodeTexts(bytes: Uint8Array, starts: Uint32Array): string[] {
  const texts = new Array<string>(starts.length - 1);
  const all = decoder.decode(bytes.subarray(starts[0]));
  const first = all.slice(0, all.indexOf('\0'));
  // A variable that no row sets is the same all the way down, which one comparison tells.
  if (all.length === (first.length + 1) * texts.length && all === `${first}\0`.repeat(texts.length))
    return texts.fill(first);
  const slice = textSlicer(bytes, starts[0], all);
  const recentRows = new Array<number>(RECENT_TEXTS).fill(-1);
  for (let row = 0; row < texts.length; row++) {
    const start = starts[row];
    const size = starts[row + 1] - start;
    const slot = (bytes[start] + 7 * size) & (RECENT_TEXTS - 1);
    const like = recentRows[slot];
    let same = 0;
    if (like >= 0 && starts[like + 1] - starts[like] === size)
      for (const from = starts[like]; same < size && bytes[from + same] === bytes[start + same];)
        same++;
    texts[row] = same === size ? texts[like] : slice(start, start + size - 1);
    recentRows[slot] = row;
  }
  return texts;
}

function textColumn(type: TextColumn['type'], bytes: Uint8Array, rows: number): TextColumn {
  const table = 4 * (rows + 1);
  expect(table <= bytes.length, 'a column is too short for its rows');
  const starts = new Uint32Array(bytes.buffer, bytes.byteOffset, rows + 1);
  let sound = starts[0] === table && starts[rows] === bytes.length;
  for (let row = 0; sound && row < rows; row++)
    sound = starts[row] < starts[row + 1] && bytes[starts[row + 1] - 1] === 0;
  expect(sound, 'a text lies outside its column');
  let values: string[] | undefined;
  return {
    type,
    width: 1,
    get values() {
      return (values ??= decodeTexts(bytes, starts));
    },
  };
}

function columnOf(code: number, width: number, bytes: Uint8Array, rows: number): Column {
  const type = COLUMN_TYPES[code - 1];
  expect(type !== undefined && width > 0, 'a column has no known type');
  if (type === 'text' || type === 'json') {
    expect(width === 1, 'a column has no known type');
    return textColumn(type, bytes, rows);
  }
  const Packed = NUMBER_ARRAYS[type];
  expect(
    bytes.length === rows * width * Packed.BYTES_PER_ELEMENT,
    'a column does not fit its rows',
  );
  const values = new Packed(bytes.buffer as ArrayBuffer, bytes.byteOffset, rows * width);
  return { type, width, values };
}

function checkHeader(file: Uint8Array, at: (offset: number) => number, checksum: Checksum): void {
  if (!MAGIC.startsWith(String.fromCharCode(...file.subarray(0, MAGIC.length))))
    throw new InputError('This is not a baked level. `hillfort bake` makes one.');
  expect(file.length >= HEADER.bytes, 'it is cut short');
  if (at(HEADER.version) !== BAKED_VERSION) {
    throw new InputError(
      `This baked level has version ${at(HEADER.version)}, and this Hillfort reads version ${BAKED_VERSION}. Bake it again.`,
    );
  }
  expect(file.length >= at(HEADER.fileSize), 'it is cut short');
  const directorySize = at(HEADER.directorySize);
  expect(
    directorySize <= file.length &&
      at(HEADER.checksum) === checksum(file.subarray(HEADER.fileSize, directorySize)),
    'the checksum of its directory is wrong',
  );
  expect(file.length === at(HEADER.fileSize), 'there is more after its end');
}

/** Yields how much of the file it needs next, so that it can check one that is still being read. */
export function* bakedReader(file: Uint8Array, checksum: Checksum): Generator<number, Baked> {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const at = (offset: number): number => view.getUint32(offset, true);
  yield HEADER.bytes;
  if (file.length >= HEADER.bytes) yield at(HEADER.directorySize);
  checkHeader(file, at, checksum);

  const directorySize = at(HEADER.directorySize);
  const columnsAt = HEADER.bytes + at(HEADER.sectionCount) * SECTION.bytes;
  const namesAt = columnsAt + at(HEADER.columnCount) * COLUMN.bytes;
  expect(namesAt <= directorySize && directorySize % ALIGNMENT === 0, 'its directory is too small');
  const names = textSlicer(file.subarray(0, directorySize), namesAt);
  const nameAt = (field: number): string => {
    const start = at(field);
    const limit = Math.min(start + MAX_NAME_BYTES, directorySize);
    let end = start;
    while (end < limit && file[end] !== 0) end++;
    expect(start >= namesAt && end < limit, 'a name lies outside its directory');
    return names(start, end);
  };

  // Each piece must start where the last ended, so no byte escapes a checksum or is read twice.
  let end = directorySize;
  let columnIndex = 0;
  const sections: Section[] = [];
  for (let index = 0; index < at(HEADER.sectionCount); index++) {
    const entry = HEADER.bytes + index * SECTION.bytes;
    const [kind, name] = [nameAt(entry + SECTION.kind), nameAt(entry + SECTION.name)];
    const [rows, sectionEnd] = [at(entry + SECTION.rows), end + at(entry + SECTION.size)];
    const lastColumn = columnIndex + at(entry + SECTION.columnCount);
    expect(
      at(entry + SECTION.offset) === end &&
        sectionEnd <= file.length &&
        at(entry + SECTION.firstColumn) === columnIndex &&
        lastColumn > columnIndex &&
        lastColumn <= at(HEADER.columnCount),
      'a section is out of place',
    );
    yield sectionEnd;
    expect(
      at(entry + SECTION.checksum) === checksum(file.subarray(end, sectionEnd)),
      `the checksum of its section "${`${kind} ${name}`.trim()}" is wrong`,
    );
    const columns = new Map<string, Column>();
    for (; columnIndex < lastColumn; columnIndex++) {
      const entry = columnsAt + columnIndex * COLUMN.bytes;
      const columnEnd = end + at(entry + COLUMN.size);
      expect(
        at(entry + COLUMN.offset) === end && columnEnd <= sectionEnd,
        'a column is out of place',
      );
      const code = view.getUint16(entry + COLUMN.type, true);
      const width = view.getUint16(entry + COLUMN.width, true);
      columns.set(
        nameAt(entry + COLUMN.name),
        columnOf(code, width, file.subarray(end, columnEnd), rows),
      );
      end = aligned(columnEnd);
    }
    expect(end === sectionEnd, 'a column is out of place');
    sections.push({ kind, name, rows, columns });
  }
  expect(end === file.length, 'a section is out of place');

  return {
    axes: {
      order: [0, 1, 2].map((axis) => view.getInt8(HEADER.axes + axis)) as Vec3,
      unitsPerMetre: view.getFloat32(HEADER.unitsPerMetre, true),
    },
    levelHash: file.subarray(HEADER.levelHash, HEADER.levelHash + HASH_BYTES),
    dependencyHash: file.subarray(HEADER.dependencyHash, HEADER.dependencyHash + HASH_BYTES),
    sections,
  };
}

/** Checks every byte of a baked file. Its numbers are then used where they lie, not copied. */
export function readBaked(bytes: Uint8Array, checksum: Checksum = crc32): Baked {
  const reader = bakedReader(bytes.byteOffset % 8 === 0 ? bytes : new Uint8Array(bytes), checksum);
  for (let step = reader.next(); ; step = reader.next()) if (step.done) return step.value;
}
