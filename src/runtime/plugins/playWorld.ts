import { InputError, memoized, type Vec3 } from '../../core/base';
import type { ScriptWorld } from '../../core/model/scripts';
import type { Json } from '../../core/records';
import type { PlayPose, PlayWorld } from './types';

/** A copy, since NaN would spread into the physics, and the plug-in may go on to change its own. */
function checkedPose(pose: Partial<PlayPose>): Partial<PlayPose> {
  const checked: Partial<PlayPose> = {};
  for (const key of ['position', 'rotation', 'scale'] as const) {
    const vector = pose[key];
    if (vector === undefined) continue;
    if (vector?.length !== 3 || !vector.every(Number.isFinite))
      throw new InputError(`"${key}" must be three numbers, not ${String(vector)}.`);
    checked[key] = [...vector] as Vec3;
  }
  return checked;
}

/** It hands out copies, because the world shares its values with the level that is being edited. */
export const playWorldOf = memoized((world: ScriptWorld): PlayWorld => ({
  get time() {
    return world.time;
  },
  get playerId() {
    return world.playerId;
  },
  random: () => world.random(),
  entities: (tag) =>
    [...world.entityIds()].filter(
      (id) => tag === undefined || world.describe(id)!.tags.includes(tag),
    ),
  poseOf(entity) {
    const pose = world.poseOf(entity);
    return pose && (checkedPose(pose) as PlayPose);
  },
  setPose: (entity, pose) => world.setPose(entity, checkedPose(pose)),
  spawn: (object, pose) => world.spawn(object, checkedPose(pose)),
  destroy: (entity) => world.destroy(entity),
  getVariable: (...names) => structuredClone(world.getVariable(...names)),
  setVariable: (entity, component, variable, value) =>
    world.setVariable(entity, component, variable, structuredClone(value) as Json),
  call: (...names) => world.call(...names),
  showMessage: (text, seconds = 3) => world.showMessage(String(text), seconds),
  finish: (outcome, message) => world.finish(outcome, String(message)),
}));
