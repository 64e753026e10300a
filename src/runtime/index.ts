export type { Intent } from './character';
export { findPlayerStart, Game, STEP } from './game';
