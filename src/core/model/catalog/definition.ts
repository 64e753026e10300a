import { Type, type Static, type TNumber } from '@sinclair/typebox';
import type { Components } from './resolveComponents';
import { nodeChoiceFields } from '../components/nodeChoice';
import { placedFields, Vector3 } from '../config/fields';
import { Choice, Color, Reference, withDefaults } from '../../records/schema';

export type DefinitionKind = 'doodad' | 'object';

export const isEngineFile = (path: string): boolean => /(^|\/)engine\.xml$/i.test(path);

const length = (description: string, value: number): TNumber =>
  Type.Number({ description, minimum: 0, default: value, unit: 'm' });
const sides = Type.Integer({
  description: 'How many faces go around it.',
  minimum: 3,
  maximum: 64,
  default: 8,
});
const shape = {
  color: Color({ description: 'Its colour.', default: '#b0b0b0' }),
  topColor: Type.Optional(Color({ description: 'A second colour that it fades to at its top.' })),
  roughness: Type.Optional(
    Type.Number({
      description: 'How far its corners stray, for rocks and foliage.',
      minimum: 0,
      maximum: 1,
      default: 0,
      widget: 'slider',
    }),
  ),
  ...placedFields,
};

/** The elements of `editor.xml` that draw something. Shapes are centred on their position. */
export const partSchemas = {
  model: Type.Object({
    src: Reference('model', { description: 'A model file, relative to this one.' }),
    ...nodeChoiceFields,
    materials: Type.Optional(
      Type.Array(Reference('material'), {
        description: "Urho3D material files, one for each of an .mdl model's geometries.",
      }),
    ),
    ...placedFields,
  }),
  image: Type.Object({
    src: Reference('image', { description: 'An image file, relative to this one.' }),
    mode: Choice(['upright', 'crossed', 'flat'], {
      description: 'Standing as one cut-out or as two that cross, or lying on the ground.',
      default: 'upright',
    }),
    width: length('Its width.', 1),
    height: length('Its height or, lying flat, its depth.', 1),
    ...placedFields,
  }),
  box: Type.Object({
    size: Vector3({ description: 'Its full size.', default: [1, 1, 1], unit: 'm' }),
    ...shape,
  }),
  sphere: Type.Object({ radius: length('Its radius.', 0.5), sides, ...shape }),
  cone: Type.Object({
    radius: length('The radius of its base.', 0.5),
    height: length('Its height.', 1),
    sides,
    ...shape,
  }),
  cylinder: Type.Object({
    radius: length('The radius of its base.', 0.5),
    height: length('Its height.', 1),
    taper: Type.Number({
      description: "The top's radius as a share of the base's.",
      minimum: 0,
      default: 1,
    }),
    sides,
    ...shape,
  }),
};

/** In a `Definition`, `src` and `materials` are relative to the project's root. */
export type Part = {
  [K in keyof typeof partSchemas]: { readonly type: K } & Static<(typeof partSchemas)[K]>;
}[keyof typeof partSchemas];

/** How painted instances vary, unless the brush says otherwise. */
export const Variation = Type.Object({
  yaw: Type.Number({
    description: 'The widest random turn.',
    minimum: 0,
    maximum: 360,
    default: 360,
    unit: '°',
    step: 1,
  }),
  minScale: Type.Number({
    description: 'The smallest random scale.',
    exclusiveMinimum: 0,
    default: 1,
    step: 0.01,
  }),
  maxScale: Type.Number({
    description: 'The largest random scale.',
    exclusiveMinimum: 0,
    default: 1,
    step: 0.01,
  }),
  tilt: Type.Number({
    description: 'The widest random lean.',
    minimum: 0,
    maximum: 90,
    default: 0,
    unit: '°',
    step: 1,
  }),
});
export type Variation = Static<typeof Variation>;

/** The attributes of `<editor>`. */
export const EditorAttributes = Type.Object({
  tags: Type.Array(Type.String(), {
    description: 'Words to search by, separated by commas.',
    default: [],
  }),
  drawDistance: length(
    'Instances farther away are not drawn. 0 picks a distance from the size.',
    0,
  ),
});

/** What `editor.xml` says. */
export interface Appearance extends Static<typeof EditorAttributes> {
  readonly parts: readonly Part[];
  readonly variation: Variation;
}

export const noAppearance: Appearance = {
  tags: [],
  drawDistance: 0,
  parts: [],
  variation: withDefaults(Variation, {} as Variation),
};

/** How a level names a doodad or an Object. */
export interface DefinitionRef {
  readonly kind: DefinitionKind;
  /** Its path within `Doodads/` or `Objects/`. */
  readonly name: string;
}

export const KIND_NAMES: Readonly<Record<DefinitionKind, string>> = {
  doodad: 'doodad',
  object: 'Object',
};

/** A doodad or an Object, as its folder describes it. */
export interface Definition extends DefinitionRef, Appearance {
  /** Relative to the project's root, as is `thumbnail`. */
  readonly folder: string;
  readonly thumbnail?: string;
  readonly components: Components;
}
