// The entry of hillfort-scripts.js: Play's interpreter for any JavaScript engine, without the rest of the game.
import { emptyCatalog, type Catalog } from '../../core/model/catalog';
import type { Json, JsonObject } from '../../core/records';
import { STEP } from '../clock';
import type { LoadedScript } from '../loadedTypes';
import type { ScriptPlace } from '../observer';
import type { CompiledScript } from '../scripts/compile';
import { Interpreter } from '../scripts/interpreter';
import { gameVariablesOf, randomAt, scriptCompiler, scriptOf } from '../scripts/library';
import type { ScriptHost } from './host';
import { hostedWorld } from './hostedWorld';

export interface ScriptOptions {
  /** The row of each `script` section, by the section's name. */
  readonly scripts: Readonly<Record<string, LoadedScript>>;
  /** The column of that name in `play`. It has the team's component types, which nodes refer to. */
  readonly catalog?: Partial<Catalog>;
  readonly playerId?: string;
  readonly seed?: number;
  /** What the last level's `gameVariables` were. */
  readonly gameVariables?: JsonObject;
}

/** After a longer stall, time is dropped, or catching up would make the next frame longer still. */
const MOST_TICKS_AT_ONCE = 60;

/** The visual scripts of one level. They run only within `update`. */
export class Scripts {
  private readonly interpreter: Interpreter;
  private readonly compile: (name: string) => CompiledScript | undefined;
  private readonly reported = new Set<string>();
  private ticks = 0;
  /** The fixed-step accumulator: the fraction of a tick that is not simulated yet. */
  private accumulator = 0;

  constructor(
    private readonly host: ScriptHost,
    { playerId = 'player', seed = 1, gameVariables = {}, ...options }: ScriptOptions,
  ) {
    const catalog = { ...emptyCatalog, ...options.catalog };
    const scripts = new Map(
      Object.entries(options.scripts).map(([name, row]) => [name, scriptOf(row)]),
    );
    const report = this.report.bind(this);
    let draws = 0;
    const world = hostedWorld(host, {
      playerId,
      report,
      now: () => this.ticks * STEP,
      random: () => randomAt(seed, ++draws),
      destroyed: () => this.detachWhere((owner) => owner !== '' && !host.describe(owner)),
    });
    this.compile = scriptCompiler(scripts, catalog, report);
    this.interpreter = new Interpreter(
      world,
      { printed: (text, at) => host.print?.(text, at) },
      report,
      this.compile,
      gameVariablesOf(scripts, catalog, Object.entries(gameVariables) as [string, Json][]),
    );
  }

  /** To save, or to hand to the next level. */
  get gameVariables(): JsonObject {
    return Object.fromEntries(this.interpreter.gameVariables);
  }

  /** Starts a script on an entity, with values for its exposed variables. The level's owner is empty. */
  attach(script: string, owner = '', variables: JsonObject = {}): void {
    const compiled = this.compile(script);
    if (compiled) this.interpreter.attach(compiled, owner, variables);
  }

  /** Stops the scripts of an entity that is gone. */
  detach(owner: string): void {
    this.detachWhere((each) => each === owner);
  }

  /** Queues an event node, such as `onTriggerEnter` with `{other}`, for one owner or for all. */
  raise(type: string, outputs: JsonObject = {}, owner?: string): void {
    this.interpreter.raise(type, outputs, owner);
  }

  /** Queues the Receive Events of a name, for one owner or for all. */
  send(event: string, payload: Json = null, to?: string): void {
    this.interpreter.send({ event, to, payload });
  }

  /** Lets time pass, in Play's fixed ticks whatever the frame rate. */
  update(seconds: number): void {
    if (!(seconds >= 0))
      throw new RangeError(`update needs a time in seconds, and got ${seconds}.`);
    this.interpreter.run();
    this.accumulator = Math.min(this.accumulator + seconds / STEP, MOST_TICKS_AT_ONCE);
    // A game's own 1/60 may be a 32-bit float, and a hair short.
    for (; this.accumulator > 0.9999; this.accumulator--) {
      this.ticks++;
      this.interpreter.tick(STEP);
      this.interpreter.run();
    }
  }

  private detachWhere(isGone: (owner: string) => boolean): void {
    for (const instance of this.interpreter.instances)
      if (isGone(instance.owner)) this.interpreter.detach(instance);
  }

  private report(message: string, at?: ScriptPlace): void {
    if (!this.reported.has(message)) this.host.problem(message, at);
    this.reported.add(message);
  }
}
