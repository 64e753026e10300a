export type { Actor } from './actor';
export { STEP } from './clock';
export type { Behaviour, ComponentContext, ComponentFactory } from './components/behaviour';
export { Game, type GameOptions, type Outcome } from './game';
export type { Destination, Objective, Progress } from './missions/mission';
export type { Observer, ScriptPlace } from './observer';
export type { Intent } from './player';
export { findPlayerStart } from './start';
export { solidsInPlay } from './components/solid';
