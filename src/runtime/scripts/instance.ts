import { coerce, resolveId, type Running, type ScriptWorld } from '../../core/model/scripts';
import { nodeValue } from '../../core/model/nodes';
import { variableSchema } from '../../core/model/config';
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
}

/** One owner's copy of a script, with its own variables. */
export class ScriptInstance {
  readonly variables = new Map<string, Json>();
  /** Once its owner is gone, it starts nothing new. */
  stopped = false;
  private readonly nodes = new Map<CompiledNode, LiveNode>();

  constructor(
    readonly compiled: CompiledScript,
    /** Empty for the level. */
    readonly owner: string,
    exposed: JsonObject,
    readonly machine: Machine,
  ) {
    for (const [name, variable] of compiled.script.variables.sorted()) {
      const schema = variableSchema(variable);
      const given = variable.exposed ? own(exposed, name) : undefined;
      // The scene has made a path of an id that the level gives, but not of the script's own.
      const fallback =
        schema.refersTo === 'entities' && schema.default
          ? resolveId(machine.world, owner, schema.default)
          : (schema.default ?? '');
      this.variables.set(name, fitsSchema(schema, given) ? given : fallback);
    }
  }

  live(node: CompiledNode): LiveNode {
    if (!this.nodes.has(node)) this.nodes.set(node, new LiveNode(this, node));
    return this.nodes.get(node)!;
  }

  nodesOfType(type: string): LiveNode[] {
    return this.compiled.nodesByType.get(type)?.map((node) => this.live(node)) ?? [];
  }
}

/** A node in one instance: what it remembers, and what it last put out. */
export class LiveNode implements Running {
  readonly memory: Running['memory'] = {};
  readonly outputs = new Map<string, Json>();
  /** It began a flow that ran past the budget, and is not run again. */
  disabled = false;

  constructor(
    readonly instance: ScriptInstance,
    readonly compiled: CompiledNode,
  ) {}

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

  get variables(): ReadonlyMap<string, Json> {
    return this.instance.variables;
  }

  setVariable(name: string, value: Json): void {
    if (this.variables.has(name)) this.instance.variables.set(name, value);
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
          : coerce(pin.type, nodeValue(record, name, pin.schema) as Json)
      ) as T;
    const source = this.instance.live(lead.node);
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
