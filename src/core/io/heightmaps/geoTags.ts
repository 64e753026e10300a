import type { GeoTIFFImage } from 'geotiff';
import {
  cellOfDegrees,
  cellOfMercator,
  degreesNote,
  looksLikeDegrees,
  type Cell,
} from './geography';
import { FOOT } from './reading';

/** What a GeoTIFF says of where its samples are and what they measure. */
export interface GeoTags {
  readonly cell?: Cell;
  /** Whether columns run westwards, and rows northwards. */
  readonly flipped: readonly [x: boolean, z: boolean];
  /** A stored value times `scale`, plus `offset`, is a height in units of `unit` metres. */
  readonly scale: number;
  readonly offset: number;
  /** Absent if nothing says that the values are measured. */
  readonly unit?: number;
  readonly notes: readonly string[];
}

const US_FOOT = 1200 / 3937;
/** In metres, by EPSG code. */
const UNITS: Readonly<Record<number, number>> = { 9001: 1, 9002: FOOT, 9003: US_FOOT, 9036: 1000 };
const VERTICAL_SYSTEMS_IN_FEET: Readonly<Record<number, number>> = {
  5702: US_FOOT,
  6360: US_FOOT,
  8228: FOOT,
};
const WEB_MERCATOR = [3857, 3785, 900913];
const GEOGRAPHIC = 2;

/** The step along a row and down a column on the map, and the middle of the image there. */
function placementOf(image: GeoTIFFImage): { across: Cell; down: Cell; middle: Cell } | undefined {
  const tags = image.getFileDirectory();
  const [size, tie] = [tags.getValue('ModelPixelScale'), tags.getValue('ModelTiepoint')];
  const [column = 0, row = 0, , x = 0, y = 0] = tie ?? [];
  const matrix = size
    ? [size[0], 0, 0, x - column * size[0], 0, -size[1], 0, y + row * size[1]]
    : tags.getValue('ModelTransformation');
  if (!matrix) return undefined;
  const [across, down] = [0, 1].map((axis): Cell => [matrix[axis], matrix[4 + axis]]);
  const middle = (axis: number): number =>
    matrix[4 * axis + 3] + (across[axis] * image.getWidth() + down[axis] * image.getHeight()) / 2;
  return { across, down, middle: [middle(0), middle(1)] };
}

export async function readGeoTags(image: GeoTIFFImage): Promise<GeoTags> {
  const keys: Record<string, number | undefined> = image.getGeoKeys() ?? {};
  const band = (await image.getGDALMetadata(0)) ?? {};
  const placement = placementOf(image);
  const unitName = String(band.UNITTYPE ?? '');
  const statedUnit =
    UNITS[keys.VerticalUnitsGeoKey!] ??
    VERTICAL_SYSTEMS_IN_FEET[keys.VerticalCSTypeGeoKey!] ??
    (/f(oo|ee)?t/i.test(unitName) ? FOOT : /^m(et|$)/i.test(unitName) ? 1 : undefined);
  const heights = {
    scale: Number(band.SCALE ?? 1),
    offset: Number(band.OFFSET ?? 0),
    unit: statedUnit ?? (placement || band.SCALE || band.OFFSET ? 1 : undefined),
  };
  if (!placement) {
    const orientation = (await image.getFileDirectory().loadValue('Orientation')) ?? 1;
    return {
      ...heights,
      flipped: [orientation === 2 || orientation === 3, orientation === 3 || orientation === 4],
      notes: orientation > 4 ? ['It asks to be shown on its side, which was ignored.'] : [],
    };
  }

  const { across, down, middle } = placement;
  const size: Cell = [Math.hypot(...across), Math.hypot(...down)];
  const isTurned = across[1] !== 0 || down[0] !== 0;
  const notes = isTurned ? ['Its rows do not run east on the map, and were not turned.'] : [];
  const common = { ...heights, notes, flipped: [across[0] < 0, down[1] > 0] } as const;
  const isInDegrees = keys.GTModelTypeGeoKey
    ? keys.GTModelTypeGeoKey === GEOGRAPHIC
    : !keys.ProjLinearUnitsGeoKey && looksLikeDegrees(size, ...middle);
  if (isInDegrees) {
    notes.push(degreesNote(middle[1]));
    return { ...common, cell: cellOfDegrees(size, middle[1]) };
  }
  if (WEB_MERCATOR.includes(keys.ProjectedCSTypeGeoKey!)) {
    notes.push("Web Mercator's stretch was taken out of its cells.");
    return { ...common, cell: cellOfMercator(size, middle[1]) };
  }
  const mapUnit = UNITS[keys.ProjLinearUnitsGeoKey!] ?? keys.ProjLinearUnitSizeGeoKey;
  if (mapUnit === undefined) notes.push('It names no unit for its cells, so they are in metres.');
  else if (mapUnit < 1 && statedUnit === undefined)
    notes.push('Its map is in feet. If its heights are too, use --height-unit feet.');
  return { ...common, cell: [size[0] * (mapUnit ?? 1), size[1] * (mapUnit ?? 1)] };
}
