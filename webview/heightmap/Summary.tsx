import type { VNode } from 'preact';
import { count, MAX_EDITOR_BYTES, megabytes, WARN_EDITOR_BYTES } from '../../src/core/base';
import {
  importedBytes,
  planImport,
  type Heightmap,
  type HeightmapOptions,
} from '../../src/core/io/heightmaps';
import { sideThatFits } from '../../src/core/model/heightfield';
import { Link } from '../controls/Button';

const metres = (value: number): string =>
  value.toLocaleString('en-US', { maximumFractionDigits: 1 });

/** What the terrain will be, with the offer of a smaller one if its file would be large. */
export function Summary({
  heightmap,
  options,
  bytes,
  setSamples,
}: {
  heightmap: Heightmap;
  options: HeightmapOptions;
  bytes: number;
  setSamples(samples: number): void;
}): VNode {
  const { terrain, heights } = planImport(heightmap, options);
  const { width, depth, spacing } = terrain;
  const [across, along] = [width, depth].map((side) => metres((side - 1) * spacing));
  const [low, high] = heights.map(metres);
  const bytesWith = (samples: number): number => importedBytes(heightmap, { ...options, samples });
  const smaller =
    bytes > WARN_EDITOR_BYTES &&
    sideThatFits(Math.max(width, depth), (side) => bytesWith(side) <= WARN_EDITOR_BYTES);
  return (
    <>
      <p>
        {width}×{depth} samples over {across} × {along} m, from {low} to {high} m high. The level
        will take about {megabytes(Math.max(bytes, 1e5))}.
      </p>
      {heightmap.voids > 0 && (
        <p>{count(heightmap.voids, 'void')} will be filled from the ground around.</p>
      )}
      {smaller && (
        <p class="fault" role="alert">
          {bytes > MAX_EDITOR_BYTES ? 'That is more than' : 'That leaves little of'} the{' '}
          {megabytes(MAX_EDITOR_BYTES)} that VS Code can edit.{' '}
          <Link onClick={() => setSamples(smaller)}>
            Use {smaller} samples, about {megabytes(bytesWith(smaller))}
          </Link>
        </p>
      )}
    </>
  );
}
