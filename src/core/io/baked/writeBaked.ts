import { InputError } from '../../base/errors';
import { megabytes } from '../../base/limits';
import { encodeText } from '../../base/text';
import { crc32, type Checksum } from './crc32';
import {
  aligned,
  BAKED_VERSION,
  COLUMN,
  COLUMN_TYPES,
  HEADER,
  MAGIC,
  MAX_BAKED_BYTES,
  MAX_NAME_BYTES,
  SECTION,
} from './layout';
import { isText, NUMBER_ARRAYS, type Baked, type Column } from './section';

// Everything is written straight into the file. The live link bakes each edit, and a buffer for
// each name and column would be most of its cost.

const encoder = new TextEncoder();
const NOT_ASCII = /[^\0-\x7f]/;

/** With the zero that ends it. */
const sizeOfText = (text: string): number =>
  1 + (NOT_ASCII.test(text) ? encodeText(text).length : text.length);

const sizeOf = (column: Column): number =>
  isText(column)
    ? column.values.reduce((sum, text) => sum + 4 + sizeOfText(text), 4)
    : column.values.byteLength;

function writeColumn(file: Uint8Array<ArrayBuffer>, offset: number, column: Column): void {
  if (!isText(column))
    return new NUMBER_ARRAYS[column.type](file.buffer, offset, column.values.length).set(
      column.values,
    );
  const starts = new Uint32Array(file.buffer, offset, column.values.length + 1);
  starts[0] = starts.byteLength;
  column.values.forEach((text, row) => {
    const { written } = encoder.encodeInto(text, file.subarray(offset + starts[row]));
    starts[row + 1] = starts[row] + written + 1;
  });
}

function sizeOfName(name: string): number {
  const size = sizeOfText(name);
  if (size <= MAX_NAME_BYTES && !name.includes('\0')) return size;
  throw new InputError(
    `The name ${JSON.stringify(name.slice(0, 40))} cannot be baked. A name has fewer than ${MAX_NAME_BYTES} bytes, and none of them is zero.`,
  );
}

export function writeBaked(baked: Baked, checksum: Checksum = crc32): Uint8Array {
  const { axes, sections } = baked;
  const columnCount = sections.reduce((sum, { columns }) => sum + columns.size, 0);
  const columnsAt = HEADER.bytes + sections.length * SECTION.bytes;
  const namesAt = columnsAt + columnCount * COLUMN.bytes;
  let end = namesAt;
  const nameAt = new Map<string, number>();
  for (const { kind, name, columns } of sections) {
    for (const each of [kind, name, ...columns.keys()]) {
      if (nameAt.has(each)) continue;
      nameAt.set(each, end);
      end += sizeOfName(each);
    }
  }
  const directorySize = (end = aligned(end));
  const placed = sections.map(({ kind, name, rows, columns }) => {
    const offset = end;
    const inFile = Array.from(columns, ([name, column]) => {
      const place = { name, column, offset: end, size: sizeOf(column) };
      end = aligned(end + place.size);
      return place;
    });
    return { kind, name, rows, columns: inFile, offset, size: end - offset };
  });
  if (end > MAX_BAKED_BYTES) {
    throw new InputError(
      `The baked level would take ${megabytes(end)}, and the limit is ${megabytes(MAX_BAKED_BYTES)}.`,
    );
  }

  const file = new Uint8Array(end);
  const view = new DataView(file.buffer);
  const put = (at: number, value: number): void => view.setUint32(at, value, true);
  encoder.encodeInto(MAGIC, file);
  file.set(baked.levelHash, HEADER.levelHash);
  file.set(baked.dependencyHash, HEADER.dependencyHash);
  encoder.encodeInto([...nameAt.keys()].join('\0'), file.subarray(namesAt));
  let columnIndex = 0;
  placed.forEach(({ kind, name, rows, columns, offset, size }, index) => {
    for (const each of columns) writeColumn(file, each.offset, each.column);
    const entry = HEADER.bytes + index * SECTION.bytes;
    put(entry + SECTION.kind, nameAt.get(kind)!);
    put(entry + SECTION.name, nameAt.get(name)!);
    put(entry + SECTION.rows, rows);
    put(entry + SECTION.offset, offset);
    put(entry + SECTION.size, size);
    put(entry + SECTION.checksum, checksum(file.subarray(offset, offset + size)));
    put(entry + SECTION.firstColumn, columnIndex);
    put(entry + SECTION.columnCount, columns.length);
    for (const { name, column, offset, size } of columns) {
      const entry = columnsAt + columnIndex++ * COLUMN.bytes;
      put(entry + COLUMN.name, nameAt.get(name)!);
      view.setUint16(entry + COLUMN.type, COLUMN_TYPES.indexOf(column.type) + 1, true);
      view.setUint16(entry + COLUMN.width, column.width, true);
      put(entry + COLUMN.offset, offset);
      put(entry + COLUMN.size, size);
    }
  });
  put(HEADER.version, BAKED_VERSION);
  put(HEADER.fileSize, file.length);
  put(HEADER.directorySize, directorySize);
  put(HEADER.sectionCount, sections.length);
  put(HEADER.columnCount, columnCount);
  view.setFloat32(HEADER.unitsPerMetre, axes.unitsPerMetre, true);
  file.set(axes.order, HEADER.axes);
  put(HEADER.checksum, checksum(file.subarray(HEADER.fileSize, directorySize)));
  return file;
}
