export type { ClipCue, Cue, SoundCue } from './cue';
export { resolveId } from './idScope';
export { eventNameOf, receiveEvent } from './nodes/events';
export { pinFor } from './pins';
export { scriptNodes } from './registry';
export { SCRIPT_SUFFIX, scriptNameOf, scriptPath } from './scriptFiles';
export type { Pose, Running, ScriptNode, ScriptWorld, Sending } from './scriptNode';
export { asText, coerce } from './values';
