import type { Level } from '../level/level';
import { describeThings, moveThings, thingTransform, type Thing } from '../level/things';
import { compose, relativeTo, type Transform } from '../math/transform';
import { draftGesture } from './draftGesture';
import type { Tool } from './tool';

/** Where things end up when the pivot that they are fixed to goes from `start` to `pivot`. */
export const carriedByPivot = (
  level: Level,
  things: readonly Thing[],
  start: Transform,
  pivot: Transform,
): Map<Thing, Transform> =>
  new Map(
    things.map((thing) => [thing, compose(pivot, relativeTo(start, thingTransform(level, thing)))]),
  );

/** A gizmo drag. Its input is the gizmo's transform, which the things follow as if fixed to it. */
export const transform: Tool<{ things: readonly Thing[]; verb: string }, Transform> = {
  begin(context, { things, verb }, start) {
    const { level } = context;
    return draftGesture(context, `${verb} ${describeThings(level, things)}`, (_, pivot) =>
      moveThings(level, carriedByPivot(level, things, start, pivot)),
    );
  },
};
