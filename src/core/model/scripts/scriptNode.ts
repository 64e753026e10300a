import type { Vec3 } from '../../base/math/transform';
import type { NodeDefinition, Pins } from '../nodes/nodeDefinition';
import type { NodeRecord } from '../nodes/nodeDoc';
import type { Json } from '../../records/json';
import type { Cue } from './cue';

export interface Pose {
  readonly position: Vec3;
  readonly rotation: Vec3;
  readonly scale: Vec3;
}

/** What a line met first. For the ground or a wall, `entity` is empty. */
export interface TraceHit {
  readonly entity: string;
  readonly location: Vec3;
  readonly normal: Vec3;
  readonly distance: number;
}

/** The player's progress, as scripts change it. */
export interface ScriptMission {
  /** The level is left once the scripts of this tick are done. An empty `start` is the usual one. */
  openLevel(level: string, start: string): void;
  /** Where the player comes back after dying: where this entity is now. */
  setCheckpoint(entity: string): void;
  clearCheckpoint(): void;
  setObjective(name: string, text: string): void;
  completeObjective(name: string): void;
  removeObjective(name: string): void;
}

/** Where a script sends an entity. */
export interface MoveOrder {
  /** An entity or a point. */
  readonly goal: string | Vec3;
  /** Whether it keeps after the goal once it has arrived. */
  readonly follows: boolean;
  /** 0 for the entity's own. */
  readonly speed: number;
  /** How near counts as there. */
  readonly distance: number;
  onResult(result: 'arrived' | 'failed'): void;
}

/** The game, as scripts see it. An entity is its id. Asking about one that is gone is harmless. */
export interface ScriptWorld {
  /** Seconds of play so far. */
  readonly time: number;
  readonly playerId: string;
  readonly mission: ScriptMission;
  random(): number;
  /** It passes through triggers, and through `ignored` with its children. */
  lineTrace(start: Vec3, end: Vec3, ignored: string): TraceHit | undefined;
  describe(entity: string): { readonly name: string; readonly tags: readonly string[] } | undefined;
  /** In the order they came to be. */
  entityIds(): Iterable<string>;
  poseOf(entity: string): Pose | undefined;
  setPose(entity: string, pose: Partial<Pose>): void;
  /** Replaces the entity's last order. Without a new one, it stops. */
  moveTo(entity: string, order: MoveOrder | undefined): void;
  spawn(object: string, pose: Partial<Pose>): string;
  spawnPrefab(prefab: string, pose: Partial<Pose>): string;
  destroy(entity: string): void;
  /** `component` is a component's id or, failing that, its type. */
  getVariable(entity: string, component: string, variable: string): Json | undefined;
  setVariable(entity: string, component: string, variable: string, value: Json): void;
  call(entity: string, component: string, name: string): void;
  readonly senses: { makeNoise(entity: string, loudness: number): void };
  cue(cue: Cue): void;
  showMessage(text: string, seconds: number): void;
  finish(outcome: 'won' | 'lost', message: string): void;
}

/** Asks the interpreter to run every Receive Event of this name before going on. */
export interface Sending {
  readonly event: string;
  /** Absent for all. */
  readonly to?: string;
  readonly payload: Json;
}

/** Asks the interpreter to run a function, with the calling node's pins as its inputs and outputs. */
export interface Calling {
  readonly function: string;
  /** Empty for the caller's own. */
  readonly script: string;
  /** The entity whose copy of the script runs it, if one is named. */
  readonly target?: string;
}

/** Asks the interpreter to end the function that is running, with this node's inputs as its results. */
export const RETURN = Symbol('return');

/** A flow output to leave by, or something for the interpreter to do first. */
export type FlowStep = string | Sending | Calling | typeof RETURN;

/** One node of one owner's copy of a script, while it runs. */
export interface Running {
  readonly world: ScriptWorld;
  /** The owner's id. Empty in a script of the level. */
  readonly self: string;
  getVariable(name: string): Json | undefined;
  setVariable(name: string, value: Json): void;
  /** What the node remembers between runs. */
  readonly memory: Record<string, Json | undefined>;
  /** The same, but within a function each call has its own. */
  readonly locals: Record<string, Json | undefined>;
  /** An output of the function that this node calls. */
  resultOf(calling: Calling, output: string): Json;
  /** An input or a setting, as its pin's type. An entity input without a wire is the owner. */
  input<T extends Json = Json>(name: string): T;
  isWired(input: string): boolean;
  output(name: string, value: Json): void;
  /** Leaves by a flow output later. A timer replaces one of the same name. */
  startTimer(name: string, seconds: number, pin: string, looping?: boolean): void;
  clearTimer(name: string): void;
  hasTimer(name: string): boolean;
  /** Unique within the script, for naming a timer of the node's own. */
  readonly id: string;
  print(text: string): void;
}

export interface ScriptNode extends NodeDefinition {
  /**
   * For a node that the flow enters, by the input `entry`: the flow outputs to leave by, in turn.
   * All that hangs on one has run before the next is asked for, so a generator makes a loop.
   */
  run?(node: Running, entry: string): Iterable<FlowStep>;
  /** It goes on in a later tick, so a function that holds it returns before it is done. */
  readonly isLatent?: boolean;
  /** For a node without flow pins: the value of an output, worked out each time it is read. */
  compute?(node: Running, pin: string): Json;
}

type Declaration = Omit<ScriptNode, 'pins'> & (Partial<Pins> | Pick<ScriptNode, 'pins'>);

export function defineNode(declaration: Declaration): ScriptNode {
  if ('pins' in declaration) return declaration;
  const { inputs = [], outputs = [], ...rest } = declaration;
  const pins = { inputs, outputs };
  return { ...rest, pins: () => pins };
}

/** A setting that holds text, for titles and pins. */
export function textSetting({ values }: NodeRecord, name: string): string {
  const value = values?.[name];
  return typeof value === 'string' ? value : '';
}
