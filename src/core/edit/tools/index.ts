export type { Gesture, GroundInput, ToolContext } from './tool';
