import { Type, type TOptional, type TString } from '@sinclair/typebox';
import { memoized } from '../../base/memo';
import { registryOf, type ProjectConfig } from '../config/config';
import { isTeamGraphKind } from '../config/reservedNames';
import { variableSchemas } from '../config/variableSchema';
import { Choice, Color, Reference } from '../../records/schema';
import { registryList } from '../../base/registry';
import { defineGraphKind, nodeFields, type GraphKind } from './graphKind';
import { rowKind } from './rowKind';

const graphWide = true;

export const patrolKind = defineGraphKind({
  kind: 'patrol',
  description: 'A route for guards.',
  color: '#ffb020',
  fields: {
    wait: Type.Number({
      description: 'How long a guard stands at this node.',
      minimum: 0,
      default: 0,
      unit: 's',
    }),
    mode: {
      ...Choice(['loop', 'backAndForth'], {
        description: 'What a guard does at the last node.',
        default: 'loop',
      }),
      graphWide,
    },
  },
});

export const wallKind = defineGraphKind({
  kind: 'wall',
  description: 'A solid wall that follows the ground.',
  color: '#aab6c8',
  fields: {
    height: Type.Number({
      description: 'Above the ground.',
      exclusiveMinimum: 0,
      default: 3,
      unit: 'm',
      graphWide,
    }),
    thickness: Type.Number({
      description: 'From face to face.',
      exclusiveMinimum: 0,
      default: 0.6,
      unit: 'm',
      graphWide,
    }),
    color: { ...Color({ description: 'The colour of the wall.', default: '#a8a094' }), graphWide },
  },
});

export const waterKind = defineGraphKind({
  kind: 'water',
  description: 'A closed loop that holds water.',
  color: '#3aa0ff',
  fields: {
    level: Type.Number({
      description: 'The absolute height of the surface.',
      default: 0,
      unit: 'm',
      graphWide,
    }),
  },
});

export const swampKind = defineGraphKind({
  kind: 'swamp',
  description: 'A closed loop that slows those who walk in it.',
  color: '#7fae3a',
  fields: {
    speed: Type.Number({
      description: 'The share of walking speed that is left.',
      minimum: 0,
      maximum: 1,
      default: 0.4,
      widget: 'slider',
      graphWide,
    }),
  },
});

const ofBridges = { graphWide, sparse: true };
const bridgePart = (title: string, description: string): TOptional<TString> =>
  Type.Optional({ ...Reference('object', { title, description }), ...ofBridges });

export const roadKind = defineGraphKind({
  kind: 'road',
  description: 'A smooth curve that levels its bed, paints a layer and bridges what it crosses.',
  color: '#d9a066',
  fields: {
    width: Type.Number({
      description: 'At this node.',
      exclusiveMinimum: 0,
      maximum: 200,
      default: 4,
      unit: 'm',
    }),
    layer: Type.Optional({
      ...Reference('layers', { description: 'The texture layer that it paints.' }),
      graphWide,
    }),
    bridges: Type.Boolean({
      description: 'Whether it spans rivers, lakes and gaps, rather than filling them.',
      default: false,
      ...ofBridges,
    }),
    rails: Type.Boolean({
      description: 'Whether its bridges have rails.',
      default: true,
      ...ofBridges,
    }),
    deck: bridgePart(
      'Own deck',
      'An Object for a length of deck: along x, 4 m wide, with the way at y 0.',
    ),
    rail: bridgePart('Own rail', 'An Object for a length of rail: along x, standing on y 0.'),
    pier: bridgePart(
      'Own pier',
      'An Object for a pier: 4 m high and 4 m wide along z, standing on y 0.',
    ),
    pieceLength: Type.Number({
      description: 'Of one piece of deck or rail, before it is stretched to fit.',
      minimum: 0.25,
      default: 2,
      unit: 'm',
      ...ofBridges,
    }),
  },
});

export const riverKind = defineGraphKind({
  kind: 'river',
  description: 'A smooth curve that carves a bed and carries water along its links.',
  color: '#37d0e0',
  fields: {
    width: Type.Number({
      description: 'At this node.',
      exclusiveMinimum: 0,
      maximum: 200,
      default: 6,
      unit: 'm',
    }),
    depth: Type.Number({
      description: 'Of the water in midstream, at this node.',
      exclusiveMinimum: 0,
      default: 1.2,
      unit: 'm',
    }),
  },
});

export const builtInGraphKinds = [
  patrolKind,
  wallKind,
  waterKind,
  swampKind,
  roadKind,
  riverKind,
  rowKind,
] as readonly unknown[] as readonly GraphKind[];

export const registeredGraphKinds = registryList(
  'graphKinds',
  ({ kind }) => kind,
  builtInGraphKinds,
);

const PLAIN_COLOR = '#d48cff';

/** The registered kinds and those of hillfort.json, which win unless their name is reserved. */
export const graphKinds = memoized((config: ProjectConfig): ReadonlyMap<string, GraphKind> => {
  const kinds = new Map(registeredGraphKinds(registryOf(config)));
  for (const [kind, declared] of Object.entries(config.graphKinds ?? {})) {
    if (!isTeamGraphKind(config, kind)) continue;
    const { description = '', color = PLAIN_COLOR } = declared;
    const fields = Object.entries(variableSchemas(declared.variables, config))
      .filter(([name]) => !Object.hasOwn(nodeFields, name))
      .map(([name, field]) => [
        name,
        declared.graphWide?.includes(name) ? { ...field, graphWide } : field,
      ]);
    kinds.set(
      kind,
      defineGraphKind({ kind, description, color, fields: Object.fromEntries(fields) }),
    );
  }
  return kinds;
});

/** A kind that nobody has declared still draws and links. It just has no properties. */
export const graphKindOf = (config: ProjectConfig, kind: string): GraphKind =>
  graphKinds(config).get(kind) ??
  defineGraphKind({ kind, description: '', color: PLAIN_COLOR, fields: {} });
