export { draftGesture } from './draftGesture';
export type { Gesture, GroundInput, ToolContext } from './tool';
