// The half of `hillfort/plugin` that runs in play. It is types alone, so it can be published as it is.

/** A position, a rotation, a scale or a direction. */
export type Triple = [x: number, y: number, z: number];

/** What each type of field holds. An entity is its id. */
export interface FieldValues {
  number: number;
  integer: number;
  boolean: boolean;
  string: string;
  choice: string;
  color: string;
  vector: Triple;
  entity: string;
}

/** A filter's parameter or a node's pin, written as a variable is in hillfort.json. */
export type PluginField = {
  [Type in keyof FieldValues]: {
    readonly type: Type;
    readonly description?: string;
    readonly default?: Readonly<FieldValues[Type]>;
    readonly minimum?: number;
    readonly maximum?: number;
    /** Shown beside a number, such as `m`. */
    readonly unit?: string;
    readonly choices?: readonly string[];
  };
}[keyof FieldValues];

/** Fields by name. */
export type PluginFields = Readonly<Record<string, PluginField>>;

/** What the types cannot know, such as a component's variables. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Untyped = Record<string, any>;

/** The values of some fields, by name. */
export type ValuesOf<F extends PluginFields> = string extends keyof F
  ? Untyped
  : {
      -readonly [Name in keyof F]: F[Name] extends { choices: readonly (infer Choice)[] }
        ? Choice
        : FieldValues[F[Name]['type']];
    };

/** Where an entity is in the world. `rotation` is in degrees. */
export interface PlayPose {
  position: Triple;
  rotation: Triple;
  scale: Triple;
}

/** The game, as a node or a behaviour sees it. Asking about an entity that is gone is harmless. */
export interface PlayWorld {
  /** Seconds of play so far. */
  readonly time: number;
  readonly playerId: string;
  /** From 0 up to 1. It follows the game's seed, so a play-test can be repeated. */
  random(): number;
  /** The ids of all entities, or of those with a tag. */
  entities(tag?: string): string[];
  poseOf(entity: string): PlayPose | undefined;
  setPose(entity: string, pose: Partial<PlayPose>): void;
  /** Gives the id of the new entity. */
  spawn(object: string, pose: Partial<PlayPose>): string;
  destroy(entity: string): void;
  /** `component` is a component's id or, failing that, its type. */
  getVariable(entity: string, component: string, variable: string): unknown;
  setVariable(entity: string, component: string, variable: string, value: unknown): void;
  /** Calls one of a component's functions. */
  call(entity: string, component: string, name: string): void;
  showMessage(text: string, seconds?: number): void;
  finish(outcome: 'won' | 'lost', message: string): void;
}

/** What a script node is given besides its inputs. */
export interface ScriptNodeContext {
  readonly world: PlayWorld;
  /** The entity that owns the script. Empty in a script of the level. */
  readonly self: string;
  /** Writes to the console, as the Print node does. */
  print(text: string): void;
}

/** A node for scripts. It has either `run` or `compute`. */
export interface PluginScriptNode<
  I extends PluginFields = PluginFields,
  O extends PluginFields = PluginFields,
> {
  /** What script files store, so it must not change. */
  readonly type: string;
  readonly title?: string;
  readonly description: string;
  readonly inputs?: I;
  readonly outputs?: O;
  /** The names of its flow outputs, if not `then` alone. */
  readonly exits?: readonly string[];
  /** For a node that the flow enters. It leaves by `exit`, or else by the first. */
  run?(
    inputs: ValuesOf<I>,
    context: ScriptNodeContext,
  ): (Partial<ValuesOf<O>> & { exit?: string }) | void;
  /** For a node without flow pins. It is called whenever an output is read. */
  compute?(inputs: ValuesOf<I>, context: ScriptNodeContext): ValuesOf<O>;
}

/** What a behaviour is given. */
export interface BehaviourContext {
  readonly world: PlayWorld;
  /** The entity that has the component. */
  readonly self: string;
  /** The component's variables, with their defaults. Scripts get and set these very values. */
  readonly variables: Untyped;
  /** Sends an event to the scripts of one entity, or of all. */
  send(event: string, payload?: unknown, to?: string): void;
}

/** What one component does. Each part is optional. */
export interface BehaviourHooks {
  /** Once all of the level's components exist. */
  start?(): void;
  tick?(seconds: number): void;
  /** A script has set one of its variables. */
  changed?(): void;
  /** Its entity is being destroyed. */
  dispose?(): void;
  /** Those that hillfort.json lists for the type, which scripts can call. */
  readonly functions?: Readonly<Record<string, () => void>>;
}

/** What a type of component does in play. */
export interface PluginBehaviour {
  /** A type that hillfort.json declares. */
  readonly component: string;
  /** Is called for each such component. */
  create(context: BehaviourContext): BehaviourHooks;
}

/** The parts of a plug-in that a game runs. */
export interface PlayPlugin {
  readonly scriptNodes?: readonly PluginScriptNode[];
  readonly behaviours?: readonly PluginBehaviour[];
}
