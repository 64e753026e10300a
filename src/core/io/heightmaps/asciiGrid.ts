import { InputError } from '../../base/errors';
import { decodeText, lineAndColumn } from '../../base/text';
import { cellOfDegrees, degreesNote, looksLikeDegrees, type Cell } from './geography';
import type { Reading, SizeCheck } from './reading';

const HEADER_KEY = /^(ncols|nrows|[xy]ll(corner|center)|cellsize|d[xy]|nodata_value)$/i;
/** ArcGIS writes a decimal comma where Windows is set to one. */
const NUMBER = /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i;
const VOID = /^(-?nan|null)$/i;

/** An ESRI ASCII grid: `key value` lines, and then the heights from the north-west. */
export function readAsciiGrid(bytes: Uint8Array, checkSize: SizeCheck): Reading {
  const text = decodeText(bytes);
  const words = /\S+/g;
  const numberOf = ({ 0: word, index }: RegExpExecArray): number => {
    if (NUMBER.test(word)) return Number(word.replace(',', '.'));
    if (VOID.test(word)) return NaN;
    throw new InputError(
      `Expected a number, not ${JSON.stringify(word.slice(0, 30))}.`,
      lineAndColumn(text, index),
    );
  };

  const header: Record<string, number | undefined> = {};
  let word = words.exec(text);
  for (; word && HEADER_KEY.test(word[0]); word = words.exec(text)) {
    const value = words.exec(text);
    if (!value) break;
    header[word[0].toLowerCase().replace(/corner|center/, '')] = numberOf(value);
  }
  const { ncols: width = NaN, nrows: depth = NaN, xll = 0, yll = 0, cellsize = NaN } = header;
  const cell: Cell = [header.dx ?? cellsize, header.dy ?? cellsize];
  if (![width, depth].every(Number.isInteger) || !cell.every((side) => side > 0))
    throw new InputError('An ESRI ASCII grid must start with "ncols", "nrows" and "cellsize".');
  checkSize({ width, depth });

  const values = new Float32Array(Math.min(width * depth, text.length));
  let found = 0;
  for (; word; word = words.exec(text)) {
    const value = numberOf(word);
    values[found++] = value === header.nodata_value ? NaN : value;
  }
  if (found !== width * depth)
    throw new InputError(
      `Its header promises ${width}×${depth} heights, which is ${width * depth}, but it has ${found}.`,
    );
  const latitude = yll + (cell[1] * depth) / 2;
  return {
    width,
    depth,
    at: (index) => values[index],
    description: 'ESRI ASCII grid',
    hints: {},
    unit: 1,
    ...(looksLikeDegrees(cell, xll, yll) && Math.abs(latitude) < 90
      ? { cell: cellOfDegrees(cell, latitude), notes: [degreesNote(latitude)] }
      : { cell }),
  };
}
