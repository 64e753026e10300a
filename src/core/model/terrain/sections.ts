import { Type, type Static, type TInteger, type TPartial } from '@sinclair/typebox';
import { Vector2 } from '../config/fields';
import { MAX_TERRAIN_SIDE } from '../../base/limits';
import type { Section } from '../../records/format';
import { Choice, Color, Reference } from '../../records/schema';
import { chunkPacking } from './chunk';
import { storedConstraintFields } from './constraint';

const side = (description: string): TInteger =>
  Type.Integer({ description, minimum: 2, maximum: MAX_TERRAIN_SIDE });

export const Terrain = Type.Object({
  width: side('The number of samples along +X.'),
  depth: side('The number of samples along +Z.'),
  origin: Type.Optional(
    Vector2({ description: 'The x and z of the first sample.', default: [0, 0], unit: 'm' }),
  ),
  spacing: Type.Optional(
    Type.Number({
      description: 'The distance between samples.',
      minimum: 0.01,
      maximum: 1000,
      default: 1,
      unit: 'm',
    }),
  ),
  heightOffset: Type.Optional(
    Type.Number({ description: 'The height of a sample that holds 0.', default: 0, unit: 'm' }),
  ),
  heightStep: Type.Optional(
    Type.Number({
      description: 'The height of one unit of a sample.',
      exclusiveMinimum: 0,
      default: 0.005,
      unit: 'm',
    }),
  ),
  imageRange: Type.Optional(
    Vector2({ description: "The heights of the imported image's black and white.", unit: 'm' }),
  ),
});
export type Terrain = Static<typeof Terrain>;

const ruleFields = Type.Object({
  ...storedConstraintFields,
  nearWater: Type.Number({
    description: 'It shows only within this distance of water. At 0, anywhere.',
    minimum: 0,
    maximum: 50,
    default: 0,
    unit: 'm',
    step: 0.1,
  }),
  softness: Type.Number({
    description: 'How gradually it fades at its limits.',
    minimum: 0,
    maximum: 1,
    default: 0.5,
    widget: 'slider',
  }),
});

// Annotated, since the inferred type cannot be written into the published declarations.
export const LayerRule: TPartial<typeof ruleFields> = Type.Partial(ruleFields, {
  description: 'Where the layer shows by itself, under whatever is painted by hand.',
});
export type LayerRule = Static<typeof LayerRule>;

export const GROUND_DETAILS = ['grass', 'dirt', 'gravel', 'sand', 'rock', 'snow'] as const;
export type GroundDetail = (typeof GROUND_DETAILS)[number];

export const TextureLayer = Type.Partial(
  Type.Object({
    name: Type.String({ description: 'The name shown in the editor.', default: '' }),
    order: Type.Number({ description: 'Layers with a higher order lie on top.', default: 0 }),
    color: Color({ description: 'Its colour, which also tints its image.', default: '#ffffff' }),
    image: Reference('image', {
      description: 'An image in the project, repeated over the ground.',
    }),
    normalMap: Reference('image', {
      description: 'An image of bumps, with green pointing up, repeated as the image is.',
      sparse: true,
    }),
    tiling: Type.Number({
      description: 'The size of one repeat of the image and the normal map.',
      exclusiveMinimum: 0,
      default: 4,
      unit: 'm',
    }),
    detail: Choice(['auto', 'none', ...GROUND_DETAILS], {
      description: 'The fine pattern that shows from close by. "auto" goes by name or colour.',
      default: 'auto',
      sparse: true,
    }),
    rule: LayerRule,
  }),
);
export type TextureLayer = Static<typeof TextureLayer>;

export const Mask = Type.Partial(
  Type.Object({
    name: Type.String({ description: 'The name shown in the editor.', default: '' }),
    color: Color({ description: 'The colour of its overlay.', default: '#ff5a5a' }),
  }),
);
export type Mask = Static<typeof Mask>;

/** Short enough to leave room for a chunk's column and row in an id. */
const OWNER = '[A-Za-z0-9_-]{1,56}';
const PLACE = '(0|[1-9]\\d{0,2})_(0|[1-9]\\d{0,2})';
export const OWNER_ID = new RegExp(`^${OWNER}$`);
const ownerIds = { pattern: OWNER_ID, example: 'grass' };

export const terrainSections: readonly Section[] = [
  {
    name: 'terrain',
    kind: 'record',
    description: 'The size and place of the terrain.',
    schema: Terrain,
  },
  {
    name: 'layers',
    kind: 'table',
    description: "The terrain's texture layers.",
    schema: TextureLayer,
    ids: ownerIds,
  },
  {
    name: 'masks',
    kind: 'table',
    description: 'Named areas that protect or confine edits.',
    schema: Mask,
    ids: ownerIds,
  },
];

const chunks = (name: string, description: string, owner = ''): Section => ({
  name,
  kind: 'table',
  description,
  schema: Type.String({ description: '32×32 packed samples.' }),
  ids: { pattern: new RegExp(`^${owner && `${OWNER}_`}${PLACE}$`), example: `${owner}3_4` },
  packing: chunkPacking,
});

export const chunkSections: readonly Section[] = [
  chunks('heights', 'The base heights, in chunks keyed by column and row.'),
  chunks('water', 'The heights of painted water, in chunks keyed by column and row.'),
  chunks(
    'terrainHoles',
    'Where the ground is open: 1 for the cell between a sample and the next along +X and +Z.',
  ),
  chunks(
    'layerWeights',
    'How much of each layer is painted, from 0 to 255. Below 0, its rule is erased.',
    'grass_',
  ),
  chunks('maskWeights', 'How strongly each mask holds, from 0 to 255.', 'camp_'),
];
