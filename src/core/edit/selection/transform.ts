import { vec3 } from 'gl-matrix';
import { topmost } from './selection';
import type { Level } from '../../model/level/level';
import {
  describeThings,
  footingOf,
  idOf,
  moveThings,
  tableOf,
  thingTransform,
  type Moves,
  type Thing,
} from '../things/things';
import {
  add,
  relativeTo,
  rotated,
  subtract,
  times,
  transformPoint,
  turned,
  type Quat,
  type Transform,
  type Vec3,
} from '../../base/math/transform';
import { groundHeight } from '../../scene/terrain/ground';
import { draftGesture } from '../tools/draftGesture';
import type { Tool } from '../tools/tool';

export interface TransformOptions {
  readonly things: readonly Thing[];
  readonly verb: string;
  /** Each thing turns and grows about its own origin. */
  readonly individually?: boolean;
  /** What stands on the ground keeps its height above it. */
  readonly followsGround?: boolean;
  /** The pivot is itself led over the ground, so its rise must not be counted twice. */
  readonly pivotOnGround?: boolean;
  /** Hears where the things are in each draft. */
  onMove?(moves: Moves): void;
  /** Shows where entities are, by id, in place of drafts: storing and diffing costs most of a move. */
  sketch?(worlds: ReadonlyMap<string, Transform>): void;
}

const AXES: readonly Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** How much a scale along the pivot's axes stretches each axis of something turned within it. */
function stretchOf(scale: Vec3, turn: Quat): Vec3 {
  if (scale[0] === scale[1] && scale[1] === scale[2]) return scale;
  return AXES.map((axis) => {
    const direction = rotated(axis, turn);
    const stretched = times(direction, scale);
    return vec3.length(stretched) * (vec3.dot(stretched, direction) < 0 ? -1 : 1);
  }) as Vec3;
}

/** Gives where things end up when the pivot that they are fixed to has left `start`. */
function carrier(
  level: Level,
  { things, individually, followsGround, pivotOnGround }: TransformOptions,
  start: Transform,
): (pivot: Transform) => Moves {
  const groundAt = ([x, , z]: Vec3): number => groundHeight(level, x, z);
  const held = topmost(level, things).map((thing) => {
    const world = thingTransform(level, thing);
    const footing = followsGround ? footingOf(level, thing) : undefined;
    const ground = footing?.(world.position) ?? 0;
    return { thing, world, local: relativeTo(start, world), footing, ground };
  });
  return (pivot) => {
    const offset = subtract(pivot.position, start.position);
    const rise = pivotOnGround ? groundAt(pivot.position) - groundAt(start.position) : 0;
    const moves = new Map<Thing, Transform>();
    for (const { thing, world, local, footing, ground } of held) {
      const position = individually
        ? add(world.position, offset)
        : transformPoint(pivot, local.position);
      if (footing) position[1] += footing(position) - ground - rise;
      moves.set(thing, {
        position,
        quaternion: turned(local.quaternion, pivot.quaternion),
        scale: times(local.scale, stretchOf(pivot.scale, local.quaternion)),
      });
    }
    return moves;
  };
}

/** A gizmo drag. Its input is the gizmo's transform, which the things follow as if fixed to it. */
export const transform: Tool<TransformOptions, Transform> = {
  begin(context, options, start) {
    const { level } = context;
    const carry = carrier(level, options, start);
    const { things, verb, onMove, sketch } = options;
    const label = `${verb} ${describeThings(level, things)}`;
    const drafts = draftGesture(context, label, (_, drafted: Moves) => moveThings(level, drafted));
    let moves: Moves = new Map();
    return {
      update(pivot) {
        moves = carry(pivot);
        onMove?.(moves);
        if (!sketch) return drafts.update(moves);
        const [entities, others] = [new Map<string, Transform>(), new Map<Thing, Transform>()];
        for (const [thing, world] of moves) {
          if (tableOf(thing) === 'entities') entities.set(idOf(thing), world);
          else others.set(thing, world);
        }
        drafts.update(others);
        sketch(entities);
      },
      end() {
        if (sketch) drafts.update(moves);
        drafts.end();
      },
      cancel: drafts.cancel,
    };
  },
};
