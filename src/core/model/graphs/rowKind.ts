import { Type, type Static, type TOptional, type TString } from '@sinclair/typebox';
import { Choice, Reference } from '../../records/schema';
import type { ProjectConfig } from '../config/config';
import { isTeamGraphKind } from '../config/reservedNames';
import { defineGraphKind } from './graphKind';

const graphWide = true;

const piece = (refersTo: string, description: string): TOptional<TString> =>
  Type.Optional({ ...Reference(refersTo, { description }), graphWide });

export const rowKind = defineGraphKind({
  kind: 'row',
  description:
    'Repeats an Object, a doodad or a prefab along its line: fences, lamps, battlements.',
  color: '#f078b4',
  fields: {
    object: piece('object', 'The Object to repeat.'),
    doodad: piece('doodad', 'The doodad to repeat.'),
    prefab: piece('prefab', 'The prefab to repeat.'),
    spacing: Type.Number({
      description:
        'From one piece to the next, evened out over each link. To stretch, their length.',
      exclusiveMinimum: 0,
      default: 2,
      unit: 'm',
      graphWide,
    }),
    stretch: Type.Boolean({
      description: 'Whether pieces are scaled to meet with no gap.',
      default: false,
      graphWide,
    }),
    curved: Type.Boolean({
      description: 'Whether it runs in a smooth curve through its nodes.',
      default: false,
      graphWide,
    }),
    follow: {
      ...Choice(['ground', 'slope', 'level'], {
        description:
          'Pieces stand upright on the ground, tilt with its slope, or stay level with the highest node.',
        default: 'ground',
      }),
      graphWide,
    },
    offset: Type.Number({
      description: 'To the right of the line, looking along its links.',
      default: 0,
      unit: 'm',
      graphWide,
    }),
    turn: Type.Number({
      description: "Of each piece. At 0, the piece's x axis lies along the line.",
      default: 0,
      unit: '°',
      step: 1,
      graphWide,
    }),
    pivot: {
      ...Choice(['middle', 'start'], {
        description: 'Where along its length a piece has its origin.',
        default: 'middle',
      }),
      graphWide,
    },
    jitter: Type.Number({
      description: 'How far a piece may stray from its place.',
      minimum: 0,
      default: 0,
      unit: 'm',
      graphWide,
    }),
    turnJitter: Type.Number({
      description: 'How far a piece may be turned at random, either way.',
      minimum: 0,
      maximum: 180,
      default: 0,
      unit: '°',
      step: 1,
      graphWide,
    }),
    seed: Type.Integer({ description: 'Another gives other jitter.', default: 1, graphWide }),
    post: piece('object', 'The Object that stands at each node.'),
    postDoodad: piece('doodad', 'The doodad that stands at each node.'),
    postPrefab: piece('prefab', 'The prefab that stands at each node.'),
    open: Type.Array(Reference('graphNodes'), {
      title: 'Gate',
      description: 'Those of `next` whose links are left open, without pieces.',
      default: [],
      widget: 'gates',
    }),
  },
});

export type RowFields = Static<typeof rowKind.fields>;

/** Whether a kind is the built-in row, and not one that the team has declared under that name. */
export const isRowKind = (config: ProjectConfig, kind: string | undefined): boolean =>
  kind === rowKind.kind && !isTeamGraphKind(config, kind);

/** Whether the link from a node of a row to another is left open. */
export const isGate = ({ open }: Readonly<Record<string, unknown>>, to: string): boolean =>
  Array.isArray(open) && open.includes(to);
