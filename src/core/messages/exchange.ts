import type { Declarations } from '../formats/declarations';

export interface ExchangeHostMethods {
  /** Asks the user whether to declare these component types in the project. */
  offerDeclarations(declarations: Declarations): void;
}

export type ExchangeViewMethods = unknown;
