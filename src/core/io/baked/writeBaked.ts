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
import { isText, type Baked, type Column } from './section';

function packTexts(values: readonly string[]): Uint8Array {
  const table = 4 * (values.length + 1);
  // UTF-8 needs at most three bytes for each UTF-16 unit.
  const bytes = new Uint8Array(values.reduce((sum, text) => sum + 3 * text.length + 1, table));
  const starts = new Uint32Array(bytes.buffer, 0, values.length + 1).fill(table);
  const encoder = new TextEncoder();
  values.forEach((text, row) => {
    const { written } = encoder.encodeInto(text, bytes.subarray(starts[row]));
    starts[row + 1] = starts[row] + written + 1;
  });
  return bytes.subarray(0, starts[values.length]);
}

const bytesOf = (column: Column): Uint8Array =>
  isText(column)
    ? packTexts(column.values)
    : new Uint8Array(column.values.buffer, column.values.byteOffset, column.values.byteLength);

function encodeName(name: string): Uint8Array {
  const bytes = encodeText(`${name}\0`);
  if (bytes.length <= MAX_NAME_BYTES && !name.includes('\0')) return bytes;
  throw new InputError(
    `The name ${JSON.stringify(name.slice(0, 40))} cannot be baked. A name has fewer than ${MAX_NAME_BYTES} bytes, and none of them is zero.`,
  );
}

export function writeBaked(baked: Baked, checksum: Checksum = crc32): Uint8Array {
  const { axes, sections } = baked;
  const columnCount = sections.reduce((sum, { columns }) => sum + columns.size, 0);
  const columnsAt = HEADER.bytes + sections.length * SECTION.bytes;
  const pieces: [offset: number, bytes: Uint8Array][] = [
    [0, encodeText(MAGIC)],
    [HEADER.levelHash, baked.levelHash],
    [HEADER.dependencyHash, baked.dependencyHash],
  ];
  let end = columnsAt + columnCount * COLUMN.bytes;
  const append = (bytes: Uint8Array): number => {
    pieces.push([end, bytes]);
    return (end += bytes.length) - bytes.length;
  };

  const names = new Set(
    sections.flatMap(({ kind, name, columns }) => [kind, name, ...columns.keys()]),
  );
  const nameAt = new Map([...names].map((name) => [name, append(encodeName(name))]));
  const directorySize = (end = aligned(end));
  const placed = sections.map((section) => {
    const offset = end;
    const columns = [...section.columns].map(([name, column]) => {
      const bytes = bytesOf(column);
      const offset = append(bytes);
      end = aligned(end);
      return { name, column, offset, size: bytes.length };
    });
    return { ...section, columns, offset, size: end - offset };
  });
  if (end > MAX_BAKED_BYTES) {
    throw new InputError(
      `The baked level would take ${megabytes(end)}, and the limit is ${megabytes(MAX_BAKED_BYTES)}.`,
    );
  }

  const file = new Uint8Array(end);
  const view = new DataView(file.buffer);
  const put = (at: number, value: number): void => view.setUint32(at, value, true);
  for (const [offset, bytes] of pieces) file.set(bytes, offset);
  let columnIndex = 0;
  placed.forEach(({ kind, name, rows, columns, offset, size }, index) => {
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
