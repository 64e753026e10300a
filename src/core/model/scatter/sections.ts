import { Type, type Static, type TNumber } from '@sinclair/typebox';
import type { Section } from '../../records/format';
import { Reference } from '../../records/schema';
import { Vector2 } from '../config/fields';
import { storedConstraintFields } from '../terrain/constraint';
import { Planting } from './planting';

/** What a rule has in common with the `scatter` filter, apart from its group and its planting. */
export const scatterFields = {
  density: Type.Number({
    description: 'Doodads per square metre, where the spacing leaves room.',
    exclusiveMinimum: 0,
    maximum: 100,
    default: 0.02,
    unit: '/m²',
    step: 0.001,
  }),
  seed: Type.Integer({ description: 'Each seed gives another arrangement.', default: 1 }),
};

const distance = (title: string, description: string): TNumber =>
  Type.Number({ title, description, minimum: 0, maximum: 50, default: 0, unit: 'm', step: 0.1 });

const optionalFields = Type.Partial(
  Type.Object({
    ...scatterFields,
    order: Type.Number({
      description:
        'Rules with a lower order grow first, and later ones keep their spacing from them.',
      default: 0,
    }),
    ...storedConstraintFields,
    layer: Reference('layers', {
      title: 'Only on',
      description: 'A texture layer. It grows only as far as that shows.',
    }),
    avoidLayer: Reference('layers', {
      title: 'Not on',
      description: 'A texture layer. It does not grow where that shows.',
    }),
    waterDistance: distance('Shores', 'The least distance from water.'),
    roadDistance: distance('Roads', 'The least distance from the edge of a road.'),
    rowDistance: distance('Rows', 'The least distance from a row, such as a fence.'),
    buildingDistance: distance(
      'Buildings',
      'The least distance from walls, solids and colliders that stand still.',
    ),
    clumping: Type.Number({
      description: 'At 0 it is even, and at 1 it grows in clumps with bare ground between.',
      minimum: 0,
      maximum: 1,
      default: 0,
      widget: 'slider',
    }),
    clumpSize: Type.Number({
      description: 'About how wide a clump is.',
      minimum: 0.5,
      default: 30,
      unit: 'm',
      step: 1,
    }),
    edgeWidth: distance('Edge width', 'It thins out over this distance towards its edges.'),
    edgeScale: Type.Number({
      description: 'The share of their size that doodads keep where it thins out to nothing.',
      minimum: 0.05,
      maximum: 1,
      default: 1,
      widget: 'slider',
    }),
    ...Planting.properties,
    ignore: Type.Array(Reference('doodadGroups'), {
      description: 'Groups whose stored doodads the spacing does not count.',
      default: [],
    }),
    groundCover: Type.Boolean({
      description:
        'For grass and flowers: they are made only near the camera, and baked as a density map.',
      default: false,
    }),
    drawDistance: Type.Number({
      description: 'How far from the camera ground cover is made.',
      minimum: 5,
      maximum: 200,
      default: 60,
      unit: 'm',
      step: 1,
    }),
  }),
);

export const ScatterRule = Type.Object({
  name: Type.Optional(Type.String({ description: 'The name shown in the editor.', default: '' })),
  group: Reference('doodadGroups', { description: 'The doodad group that it plants.' }),
  ...optionalFields.properties,
});
export type ScatterRule = Static<typeof ScatterRule>;

export const Erasure = Type.Object({
  rule: Reference('scatterRules', { description: 'The rule that is erased.' }),
  radius: Type.Optional(
    Type.Number({
      description: 'How far around each spot nothing grows. At 0, only the doodad on it is gone.',
      minimum: 0,
      default: 0,
      unit: 'm',
    }),
  ),
  spots: Type.Array(Vector2({ unit: 'm' }), { description: 'The x and z of each spot.' }),
});
export type Erasure = Static<typeof Erasure>;

export const scatterSections: readonly Section[] = [
  {
    name: 'scatterRules',
    kind: 'table',
    description: 'Rules that cover the terrain with doodads, and follow it as it changes.',
    schema: ScatterRule,
  },
  {
    name: 'scatterErasures',
    kind: 'table',
    description: "Where a scatter rule's doodads were erased, or taken over by hand.",
    schema: Erasure,
  },
];
