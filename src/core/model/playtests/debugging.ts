import type { Json } from '../../records/json';

export type StepMode = 'continue' | 'over' | 'in' | 'out';

/** The ids of the nodes to stop at, by script. */
export type Breakpoints = readonly (readonly [script: string, nodes: readonly string[]])[];

export interface ShownValue {
  readonly name: string;
  readonly value: Json;
  /** For an entity: what it is called. */
  readonly entityName?: string;
}

/** One node of the chain that led to a stop. */
export interface StoppedFrame {
  readonly script: string;
  readonly node: string;
  readonly title: string;
  /** The outputs of the event that this node runs for, such as the other entity. */
  readonly event: readonly ShownValue[];
  readonly pins: readonly ShownValue[];
  readonly variables: readonly ShownValue[];
}

export interface Stop {
  readonly reason: 'breakpoint' | 'step' | 'pause';
  /** The node about to run comes first, and the event that began the flow last. */
  readonly frames: readonly StoppedFrame[];
  /** The wires of that chain. */
  readonly wires: readonly (readonly [script: string, wire: string])[];
}

export interface Verdict {
  readonly passed: boolean;
  /** Of game time. */
  readonly seconds: number;
  /** The length of the player's route, without teleports. */
  readonly metres?: number;
  /** The index of the step that failed. */
  readonly step?: number;
  /** What was expected, and what happened instead. */
  readonly message?: string;
}
