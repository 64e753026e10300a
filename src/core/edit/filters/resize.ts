import { Type, type Static, type TInteger } from '@sinclair/typebox';
import { InputError } from '../../base/errors';
import { assertTerrainSize } from '../../model/heightfield/textSize';
import { MAX_TERRAIN_SIDE } from '../../base/limits';
import { fitsSchema } from '../../records/fits';
import { Choice } from '../../records/schema';
import { gridOf, type Grid } from '../../model/heightfield/grid';
import { withLayout, type Layout } from '../terrain/regrid';
import { Terrain } from '../../model/terrain/sections';
import { chunkCount, sideThatFits, textSizeOf } from '../../model/heightfield/textSize';
import { defineFilter } from './filter';

/** Where the old terrain lies in the new one, as shares of the change in width and depth. */
const ANCHORS = {
  centre: [0.5, 0.5],
  northWest: [0, 0],
  north: [0.5, 0],
  northEast: [1, 0],
  west: [0, 0.5],
  east: [1, 0.5],
  southWest: [0, 1],
  south: [0.5, 1],
  southEast: [1, 1],
};

const side = (description: string): TInteger =>
  Type.Integer({ description, minimum: 2, maximum: MAX_TERRAIN_SIDE });

const params = Type.Object({
  mode: Choice(['resample', 'crop', 'extend'], {
    description: 'Resample covers the same ground more or less finely. The others move its edges.',
    default: 'resample',
  }),
  width: side('The new number of samples along +X.'),
  depth: Type.Optional(side('The same along +Z. Left open, it keeps the proportions.')),
  anchor: Choice(Object.keys(ANCHORS) as (keyof typeof ANCHORS)[], {
    description: 'The part that stays when cropping or extending. North is -Z.',
    default: 'centre',
  }),
});

function layoutFor(old: Grid, { mode, width, anchor, ...rest }: Static<typeof params>): Layout {
  const ratio = (width - 1) / (old.width - 1);
  const depth = rest.depth ?? Math.max(2, Math.round((old.depth - 1) * ratio) + 1);
  if (mode === 'resample')
    return { width, depth, origin: old.origin, spacing: old.spacing / ratio };
  const [x, z] = [width - old.width, depth - old.depth].map(
    (growth, axis) => old.origin[axis] - Math.round(growth * ANCHORS[anchor][axis]) * old.spacing,
  );
  return { width, depth, origin: [x, z], spacing: old.spacing };
}

function assertPossible(old: Grid, { width, depth, spacing }: Layout, mode: string): void {
  assertTerrainSize(width, depth);
  const size = `${old.width}×${old.depth}`;
  if (mode === 'crop' && (width > old.width || depth > old.depth))
    throw new InputError(`Cropping cannot make a side longer than it is, ${size}. Extend instead.`);
  if (mode === 'extend' && (width < old.width || depth < old.depth))
    throw new InputError(`Extending cannot make a side shorter than it is, ${size}. Crop instead.`);
  const { minimum, maximum } = Terrain.properties.spacing;
  if (!fitsSchema(Terrain.properties.spacing, spacing))
    throw new InputError(`The samples must stay between ${minimum} and ${maximum} m apart.`);
}

/** Ground that runs on from an edge packs into a few bytes for each row of a chunk. */
const EXTENDED_SHARE = 0.1;

export const resize = defineFilter({
  id: 'resize',
  title: 'Resize',
  description: 'Resamples, crops or extends the terrain. What stands on it stays in place.',
  params,
  unconstrained: true,
  suggest: (level) => ({ width: gridOf(level)!.width }),
  oversize(level, wanted, limit) {
    const old = gridOf(level)!;
    const { chunks, rest } = textSizeOf(level);
    const bytesAt = (tried: typeof wanted): number => {
      const growth = chunkCount(layoutFor(old, tried)) / chunkCount(old);
      const share = tried.mode === 'extend' ? 1 + (growth - 1) * EXTENDED_SHARE : growth;
      return rest + chunks * share;
    };
    const bytes = bytesAt(wanted);
    if (bytes <= limit || bytes <= chunks + rest) return undefined;
    const at = (width: number): typeof wanted => ({ ...wanted, width, depth: undefined });
    const smaller = at(sideThatFits(wanted.width, (width) => bytesAt(at(width)) <= limit));
    const { width, depth } = layoutFor(old, smaller);
    return { bytes, params: smaller, offer: `${width}×${depth}` };
  },
  run(level, wanted, { progress }) {
    const old = gridOf(level)!;
    const layout = layoutFor(old, wanted);
    assertPossible(old, layout, wanted.mode);
    return withLayout(level, layout, progress);
  },
});
