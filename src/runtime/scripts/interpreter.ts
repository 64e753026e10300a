import {
  callFunction,
  eventNameOf,
  LimitReached,
  NodeFailed,
  receiveEvent,
  RETURN,
  type Calling,
  type FlowStep,
  type ScriptWorld,
  type Sending,
} from '../../core/model/scripts';
import type { Json, JsonObject } from '../../core/records';
import type { Observer, ScriptPlace } from '../observer';
import type { CompiledNode, CompiledScript } from './compile';
import { ScriptInstance, type LiveNode, type Machine } from './instance';
import { FunctionCall, handBack } from './functions';
import { Timers, type Timer } from './timers';

/** The steps that one event may take, with all that it calls. */
const STEP_BUDGET = 100_000;
/**
 * The most events that other events may raise in one tick. It stops a script that spawns itself.
 */
const MAX_FOLLOW_ON = 5000;
const MAX_FORMULA_DEPTH = 200;
/** A flow that runs out of steps with this many calls of one node under way is blamed on that node. */
const DEEP_RECURSION = 50;

/** A node that the flow has entered, or is about to. */
export interface Frame {
  readonly node: LiveNode;
  readonly entry: string;
  /** The wire that led here. */
  readonly wire?: string;
  /** How many Call Events and functions deep it is. */
  readonly calls: number;
  /** For an event: its outputs. */
  readonly given?: JsonObject;
  /** For a Function Entry: the node that called it. */
  readonly caller?: LiveNode;
  readonly timer?: Timer;
  steps?: Iterator<FlowStep>;
  /** How many times it has handed the flow on. */
  turns?: number;
}

class OverBudget extends Error {
  constructor(readonly node?: LiveNode) {
    super();
  }
}

/**
 * Runs scripts on a stack of its own, so that it can stop before any node and go on later.
 * Events wait in a queue, and run in the order they were raised.
 */
export class Interpreter implements Machine {
  readonly timers = new Timers();
  readonly instances = new Set<ScriptInstance>();
  readonly stack: Frame[] = [];
  /** Asked before each node runs. True pauses the game there, until `run` is called again. */
  shouldStop?: (frame: Frame) => boolean;
  private readonly instancesByOwner = new Map<string, Set<ScriptInstance>>();
  private queue: Frame[] = [];
  private dequeued = 0;
  private queueLimit = 0;
  private stoppedAt?: Frame;
  private spent = 0;
  private depth = 0;

  constructor(
    readonly world: ScriptWorld,
    private readonly observer: Observer,
    private readonly report: (message: string, at: ScriptPlace) => void,
    private readonly compiledScript: (name: string) => CompiledScript | undefined,
    readonly gameVariables: Map<string, Json>,
  ) {}

  get isPaused(): boolean {
    return this.stack.length > 0;
  }

  /** Its Begin Play runs with the next `run`. */
  attach(compiled: CompiledScript, owner: string, exposed: JsonObject = {}): ScriptInstance {
    const instance = new ScriptInstance(compiled, owner, exposed, this);
    this.instances.add(instance);
    this.instancesByOwner.set(owner, new Set(this.instancesByOwner.get(owner)).add(instance));
    this.enqueue(instance.nodesOfType('beginPlay'), {});
    return instance;
  }

  detach(instance: ScriptInstance): void {
    instance.stopped = true;
    this.instances.delete(instance);
    this.timers.clear(instance);
    const siblings = this.instancesByOwner.get(instance.owner);
    if (siblings?.delete(instance) && siblings.size === 0)
      this.instancesByOwner.delete(instance.owner);
    for (const library of instance.libraries.values()) this.detach(library);
  }

  /** Queues the event nodes of a type, in the scripts of one owner or of all. */
  raise(type: string, given: JsonObject, owner?: string): void {
    this.enqueue(this.nodesOfType(type, owner), given);
  }

  /** Queues an event from outside the scripts. */
  send(sending: Sending): void {
    this.queue.push(...this.receivers(sending, '', 0));
  }

  tick(deltaSeconds: number): void {
    for (const timer of this.timers.advance())
      this.queue.push({ node: timer.node, entry: '', calls: 0, timer });
    this.raise('tick', { deltaSeconds });
  }

  /** Runs until all that was queued is done, or `shouldStop` says so. */
  run(): void {
    for (let frame; (frame = this.stack.at(-1) ?? this.startNext());) {
      // Call Event stacks all its receivers at once, and an earlier one may destroy a later one.
      if (frame.given && !frame.steps && !frame.node.canStart) {
        this.stack.pop();
        continue;
      }
      if (!frame.steps && frame !== this.stoppedAt) {
        for (const [name, value] of Object.entries(frame.given ?? {}))
          frame.node.output(name, value!);
        if (this.shouldStop?.(frame)) return void (this.stoppedAt = frame);
      }
      try {
        this.advance(frame);
      } catch (error) {
        if (error instanceof LimitReached) this.abandon(frame.node, error.message);
        else if (error instanceof NodeFailed) this.abandon(frame.node, 'failed', error.message);
        else if (error instanceof OverBudget) this.abandon(error.node);
        else throw error;
      }
    }
  }

  compute(node: LiveNode, pin: string): Json {
    try {
      if (++this.depth > MAX_FORMULA_DEPTH) throw new OverBudget(node);
      if (++this.spent > STEP_BUDGET) throw new OverBudget();
      return node.compiled.definition.compute!(node, pin);
    } finally {
      this.depth--;
    }
  }

  print(text: string, node: LiveNode): void {
    this.observer.printed?.(text, placeOf(node));
  }

  resultOf(caller: LiveNode, calling: Calling, output: string): Json {
    if (caller.compiled.inputs.has('in')) return caller.outputs.get(output) ?? null;
    try {
      return this.callOf(caller, calling)?.evaluate(caller, output) ?? null;
    } catch (error) {
      // A stack overflow is reported on the innermost call, not on the pure node that happened to
      // hit the limit.
      const isBlameless =
        error instanceof OverBudget && error.node?.compiled.definition !== callFunction;
      throw isBlameless ? new OverBudget(caller) : error;
    }
  }

  /** The copy of a script that runs a function: the target's, or else the owner's, the level's or a private one. */
  private calleeOf(
    { instance }: LiveNode,
    { script, target }: Calling,
  ): ScriptInstance | undefined {
    const compiled = script === '' ? instance.compiled : this.compiledScript(script);
    if (!compiled) return undefined;
    const ownedBy = (owner: string): ScriptInstance | undefined =>
      [...(this.instancesByOwner.get(owner) ?? [])].find((each) => each.compiled === compiled);
    if (target !== undefined) return target === '' ? undefined : ownedBy(target);
    if (compiled === instance.compiled) return instance;
    const running = ownedBy(instance.owner) ?? ownedBy('') ?? instance.libraries.get(compiled.name);
    if (running) return running;
    const library = new ScriptInstance(compiled, instance.owner, {}, this);
    library.stopped = instance.stopped;
    instance.libraries.set(compiled.name, library);
    return library;
  }

  private callOf(caller: LiveNode, calling: Calling): FunctionCall | undefined {
    const callee = this.calleeOf(caller, calling);
    if (!callee) return undefined;
    const { name, script } = callee.compiled;
    const signature = script.functions.get(calling.function);
    if (signature) return new FunctionCall(callee, calling.function, signature);
    this.report(`The script "${name}" has no function "${calling.function}".`, placeOf(caller));
    return undefined;
  }

  private call({ node: caller, calls }: Frame, calling: Calling): void {
    const node = this.callOf(caller, calling)?.enter(caller);
    caller.outputs.clear();
    if (node) this.stack.push({ node, entry: '', calls: calls + 1, caller });
  }

  /** After a Delay, the function has returned already, and only that later flow ends. */
  private returnFrom(node: LiveNode): void {
    let start = this.stack.length - 1;
    while (start > 0 && this.stack[start - 1].node.activation === node.activation) start--;
    const { caller } = this.stack[start];
    if (caller) handBack(node, caller);
    this.stack.length = start;
  }

  private nodesOfType(type: string, owner?: string): LiveNode[] {
    const nodes: LiveNode[] = [];
    const instances = owner === undefined ? this.instances : this.instancesByOwner.get(owner);
    for (const instance of instances ?? []) nodes.push(...instance.nodesOfType(type));
    return nodes;
  }

  private enqueue(nodes: readonly LiveNode[], given: JsonObject): void {
    for (const node of nodes) this.queue.push({ node, entry: '', calls: 0, given });
  }

  private receivers({ event, to, payload }: Sending, sender: string, calls: number): Frame[] {
    this.observer.eventSent?.(event);
    return this.nodesOfType(receiveEvent.type, to)
      .filter(({ compiled }) => eventNameOf(compiled.record) === event)
      .map((node) => ({ node, entry: '', calls, given: { payload, sender } }));
  }

  private startNext(): Frame | undefined {
    if (this.dequeued === 0) this.queueLimit = this.queue.length + MAX_FOLLOW_ON;
    while (this.dequeued < this.queue.length) {
      const frame = this.queue[this.dequeued++];
      const { node, timer } = frame;
      if (!node.canStart || (timer && !this.timers.fire(timer))) continue;
      if (timer) frame.steps = [timer.pin].values();
      this.spent = 0;
      this.stack.push(frame);
      if (this.dequeued <= this.queueLimit) return frame;
      this.abandon(node);
      break;
    }
    [this.queue, this.dequeued] = [[], 0];
    return undefined;
  }

  private advance(frame: Frame): void {
    const { node, entry, calls } = frame;
    if (++this.spent > STEP_BUDGET) throw new OverBudget();
    frame.steps ??= (node.compiled.definition.run?.(node, entry) ?? [])[Symbol.iterator]();
    const { done, value: step } = frame.steps.next();
    if (done) return void this.stack.pop();
    frame.turns = (frame.turns ?? 0) + 1;
    if (step === RETURN) return this.returnFrom(node);
    if (typeof step !== 'string' && 'function' in step) return this.call(frame, step);
    if (typeof step !== 'string')
      return void this.stack.push(...this.receivers(step, node.self, calls + 1).reverse());
    const lead = node.compiled.targets.get(step);
    if (!lead) return;
    this.observer.wireFired?.(node.instance.compiled.name, lead.wire);
    this.stack.push({
      node: node.activation.live(lead.node),
      entry: lead.pin,
      wire: lead.wire,
      calls,
    });
  }

  /** The call that is under way many times over, or else the node that went round most often. */
  private busiestNode(): LiveNode {
    const most = (weigh: (frame: Frame) => number): { node: LiveNode; weight: number } => {
      const totals = new Map<CompiledNode, { node: LiveNode; weight: number }>();
      for (const frame of this.stack) {
        const { node } = frame;
        totals.set(node.compiled, {
          node,
          weight: (totals.get(node.compiled)?.weight ?? 0) + weigh(frame),
        });
      }
      return [...totals.values()].reduce((most, next) =>
        next.weight >= most.weight ? next : most,
      );
    };
    const recursion = most(({ node }) => Number(node.compiled.definition === callFunction));
    return (recursion.weight >= DEEP_RECURSION ? recursion : most(({ turns = 0 }) => turns)).node;
  }

  /** Ends the flow that is under way, and names the node to blame. */
  private abandon(culprit?: LiveNode, reason = 'never ends', cause?: string): void {
    const node = culprit ?? this.busiestNode();
    const origin = this.stack[0].node;
    origin.disabled = true;
    this.stack.length = 0;
    this.report(
      `${node.compiled.title} ("${node.id}") in the script "${node.instance.compiled.name}" ${reason}, so it was stopped. ` +
        `Its ${origin.compiled.title} is turned off for this run.${cause ? ` ${cause}` : ''}`,
      placeOf(node),
    );
  }
}

const placeOf = ({ instance, id }: LiveNode): ScriptPlace => ({
  script: instance.compiled.name,
  node: id,
});
