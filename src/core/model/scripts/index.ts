export type { ClipCue, Cue, SoundCue } from './cue';
export { resolveId } from './idScope';
export { LimitReached, NodeFailed } from './limitReached';
export { eventNameOf, receiveEvent } from './nodes/events';
export {
  callFunction,
  functionEntry,
  functionNameOf,
  functionsFor,
  returnNode,
} from './nodes/functions';
export { structsOf } from './nodes/structs';
export { flow, IN, pinFor, THEN } from './pins';
export { scriptNodes } from './registry';
export { SCRIPT_SUFFIX, scriptNameOf, scriptPath } from './scriptFiles';
export {
  RETURN,
  type Calling,
  type FlowStep,
  type MoveOrder,
  type Pose,
  type Running,
  type ScriptMission,
  type ScriptNode,
  type ScriptWorld,
  type Sending,
  type TraceHit,
} from './scriptNode';
export { asText, coerce } from './values';
