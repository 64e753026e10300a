import { ticksIn } from '../clock';
import type { LiveNode, ScriptInstance } from './instance';

export interface Timer {
  readonly node: LiveNode;
  readonly name: string;
  readonly pin: string;
  /** In ticks. 0 for a timer that fires once. */
  readonly period: number;
  due: number;
}

/** Delays and timers, counted in whole ticks and named within their script instance. */
export class Timers {
  private readonly running = new Map<ScriptInstance, Map<string, Timer>>();
  private now = 0;

  start(node: LiveNode, name: string, seconds: number, pin: string, looping: boolean): void {
    const { instance } = node;
    const ticks = ticksIn(seconds);
    if (instance.stopped) return;
    if (!this.running.has(instance)) this.running.set(instance, new Map());
    this.running
      .get(instance)!
      .set(name, { node, name, pin, period: looping ? ticks : 0, due: this.now + ticks });
  }

  has(instance: ScriptInstance, name: string): boolean {
    return this.running.get(instance)?.has(name) ?? false;
  }

  clear(instance: ScriptInstance, name?: string): void {
    if (name === undefined) this.running.delete(instance);
    else this.running.get(instance)?.delete(name);
  }

  /** Moves on a tick, and gives the timers that are due. */
  advance(): Timer[] {
    this.now++;
    return [...this.running.values()].flatMap((timers) =>
      [...timers.values()].filter(({ due }) => due <= this.now),
    );
  }

  /** Uses up a due timer. False if an earlier flow of this tick has cleared or restarted it. */
  fire(timer: Timer): boolean {
    const { instance } = timer.node;
    if (this.running.get(instance)?.get(timer.name) !== timer) return false;
    if (timer.period > 0) timer.due += timer.period;
    else this.clear(instance, timer.name);
    return true;
  }
}
