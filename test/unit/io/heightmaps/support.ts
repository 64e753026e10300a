import { readHeightmap } from '../../../../src/core/io/heightmaps/heightmap';
import { heightmapImporter } from '../../../../src/core/io/heightmaps/heightmapImporter';
import { resampled } from '../../../../src/core/io/heightmaps/resample';
import { gridOf } from '../../../../src/core/model/heightfield/grid';
import { readHeights } from '../../../../src/core/model/heightfield/heights';
import { extentOf, rasterOf } from '../../../../src/core/model/heightfield/raster';

export const read = (name, bytes, hints = {}) => readHeightmap({ name, bytes }, hints);

export const valuesOf = async (name, bytes, hints = {}) => [
  ...resampled(await read(name, bytes, hints)).values,
];

/** Imports as the command does. `top` is the column and row of the highest point. */
export async function imported(name, content, params = {}) {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  const { level, report } = await heightmapImporter.run({ name, bytes }, params, {} as never);
  const [grid, heights] = [gridOf(level), readHeights(level)];
  const extent = extentOf(heights);
  const highest = heights.indexOf(extent[1]);
  const top = [highest % grid.width, Math.floor(highest / grid.width)];
  return { level, grid, heights, extent, top, report: report.join('\n') };
}

/** From `low` at its foot to `high` at column 20, row 10. */
export const hill = (low, high, width = 33, depth = width) =>
  rasterOf(
    { width, depth },
    (x, z) => low + (high - low) * Math.exp(-((x - 20) ** 2 + (z - 10) ** 2) / 90),
  ).values;

export const bytesOf = (array) => Buffer.from(array.buffer);

export const asciiGrid = (values, width, header = 'xllcorner 0\nyllcorner 0\ncellsize 30') =>
  `ncols ${width}\nnrows ${values.length / width}\n${header}\n` +
  [...values].map((value, i) => value + ((i + 1) % width ? ' ' : '\n')).join('');

/** An uncompressed EXR of 32-bit floats. The channels must be in the order of their names. */
export function exrOf(width, channels, { lineOrder = 0, depth = 0 } = {}) {
  const planes = Object.values(channels) as number[][];
  const rows = planes[0].length / width;
  const ints = (...values) => bytesOf(Int32Array.from(values));
  const text = (word) => Buffer.from(`${word}\0`);
  const attribute = (name, type, ...parts) => {
    const value = Buffer.concat(parts);
    return Buffer.concat([text(name), text(type), ints(value.length), value]);
  };
  const list = Object.keys(channels).flatMap((name) => [text(name), ints(2, 0, 1, 1)]);
  const header = Buffer.concat([
    ints(20000630, 2),
    attribute('channels', 'chlist', ...list, text('')),
    attribute('compression', 'compression', Buffer.of(0)),
    attribute('dataWindow', 'box2i', ints(0, 0, width - 1, (depth || rows) - 1)),
    attribute('lineOrder', 'lineOrder', Buffer.of(lineOrder)),
    text(''),
  ]);
  const lines = Array.from({ length: rows }, (_, row) =>
    Buffer.concat([
      ints(row, 4 * width * planes.length),
      ...planes.map((plane) =>
        bytesOf(Float32Array.from(plane.slice(row * width, (row + 1) * width))),
      ),
    ]),
  );
  const offsets = lines.map((line, row) => ints(header.length + 8 * rows + row * line.length, 0));
  return Buffer.concat([header, ...offsets, ...lines]);
}
