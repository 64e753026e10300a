import { nodeValue } from '../../core/model/nodes';
import {
  filledValue,
  variableSchema,
  type ProjectConfig,
  type Variable,
} from '../../core/model/config';
import {
  coerce,
  resolveId,
  type Calling,
  type Running,
  type ScriptWorld,
} from '../../core/model/scripts';
import { fitsSchema, own, type Json, type JsonObject } from '../../core/records';
import type { CompiledNode, CompiledScript } from './compile';
import type { Timers } from './timers';

/** What running nodes need from the interpreter. */
export interface Machine {
  readonly world: ScriptWorld;
  readonly timers: Timers;
  /** Works out a node without flow pins, within the step budget. */
  compute(node: LiveNode, pin: string): Json;
  print(text: string, node: LiveNode): void;
  resultOf(caller: LiveNode, calling: Calling, output: string): Json;
  /** By name. They outlive the level. */
  readonly gameVariables: Map<string, Json>;
}

/** The value that a variable starts with. */
export const initialValue = (variable: Variable, config: ProjectConfig): Json =>
  variableSchema(variable, config).default ?? '';

/** The values on a script's wires: one set for all its events, and one for each call of a function. */
export class Activation {
  private readonly nodes = new Map<CompiledNode, LiveNode>();

  constructor(readonly instance: ScriptInstance) {}

  live(node: CompiledNode): LiveNode {
    if (!this.nodes.has(node)) this.nodes.set(node, new LiveNode(this, node));
    return this.nodes.get(node)!;
  }
}

/** One owner's copy of a script, with its own variables. */
export class ScriptInstance {
  /** Without its game variables. */
  readonly variables = new Map<string, Json>();
  /** The scripts whose functions it calls, where no entity runs them. By name. */
  readonly libraries = new Map<string, ScriptInstance>();
  /** Once its owner is gone, it starts nothing new. */
  stopped = false;
  private readonly events = new Activation(this);

  constructor(
    readonly compiled: CompiledScript,
    /** Empty for the level. */
    readonly owner: string,
    exposed: JsonObject,
    readonly machine: Machine,
  ) {
    for (const [name, variable] of compiled.script.variables.sorted()) {
      if (variable.game) continue;
      const schema = variableSchema(variable, compiled.config);
      const given = variable.exposed ? own(exposed, name) : undefined;
      // Ids in the level's values are already prefab paths. Those in the script's defaults still
      // need resolving.
      const fallback =
        schema.refersTo === 'entities' && schema.default
          ? resolveId(machine.world, owner, schema.default)
          : initialValue(variable, compiled.config);
      this.variables.set(
        name,
        fitsSchema(schema, given) ? (filledValue(schema, given) as Json) : fallback,
      );
    }
  }

  /** Where a variable is kept, if the script has it. */
  storeOf(name: string): Map<string, Json> | undefined {
    if (this.variables.has(name)) return this.variables;
    return this.compiled.script.variables.has(name) ? this.machine.gameVariables : undefined;
  }

  live(node: CompiledNode): LiveNode {
    return this.events.live(node);
  }

  nodesOfType(type: string): LiveNode[] {
    return this.compiled.nodesByType.get(type)?.map((node) => this.live(node)) ?? [];
  }
}

/** A node in one activation: what it remembers, and what it last put out. */
export class LiveNode implements Running {
  readonly instance: ScriptInstance;
  readonly locals: Running['locals'] = {};
  readonly outputs = new Map<string, Json>();
  /** It began a flow that ran past the budget, and is not run again. */
  disabled = false;
  private remembered?: Running['memory'];

  constructor(
    readonly activation: Activation,
    readonly compiled: CompiledNode,
  ) {
    this.instance = activation.instance;
  }

  /** All calls of a function share it, so that a Do Once there holds. */
  get memory(): Running['memory'] {
    return (this.instance.live(this.compiled).remembered ??= {});
  }

  get id(): string {
    return this.compiled.id;
  }

  /** Whether a new flow may begin here. One that is under way always goes on. */
  get canStart(): boolean {
    return !this.disabled && !this.instance.stopped;
  }

  get world(): ScriptWorld {
    return this.instance.machine.world;
  }

  get self(): string {
    return this.instance.owner;
  }

  getVariable(name: string): Json | undefined {
    return this.instance.storeOf(name)?.get(name);
  }

  setVariable(name: string, value: Json): void {
    this.instance.storeOf(name)?.set(name, value);
  }

  resultOf(calling: Calling, output: string): Json {
    return this.instance.machine.resultOf(this, calling, output);
  }

  isWired(input: string): boolean {
    return this.compiled.sources.has(input);
  }

  input<T extends Json>(name: string): T {
    const { inputs, sources, record, definition } = this.compiled;
    const pin = inputs.get(name);
    if (!pin) return nodeValue(record, name, definition.settings?.properties[name]) as T;
    const lead = sources.get(name);
    if (!lead)
      return (
        pin.type === 'entity'
          ? this.self
          : coerce(pin.type, (nodeValue(record, name, pin.schema) ?? pin.fallback) as Json)
      ) as T;
    const source = this.activation.live(lead.node);
    const value = lead.node.definition.compute
      ? this.instance.machine.compute(source, lead.pin)
      : source.outputs.get(lead.pin);
    const given = lead.node.outputs.find(({ name }) => name === lead.pin)?.type ?? 'any';
    return coerce(pin.type, coerce(given, value)) as T;
  }

  output(name: string, value: Json): void {
    this.outputs.set(name, value);
  }

  startTimer(name: string, seconds: number, pin: string, looping = false): void {
    this.instance.machine.timers.start(this, name, seconds, pin, looping);
  }

  clearTimer(name: string): void {
    this.instance.machine.timers.clear(this.instance, name);
  }

  hasTimer(name: string): boolean {
    return this.instance.machine.timers.has(this.instance, name);
  }

  print(text: string): void {
    this.instance.machine.print(text, this);
  }
}
