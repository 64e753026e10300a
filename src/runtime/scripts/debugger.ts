import type { ShownValue, StepMode, Stop, StoppedFrame } from '../../core/model/playtests';
import type { Json } from '../../core/records';
import type { Game } from '../game';
import type { LiveNode } from './instance';
import type { Frame } from './interpreter';

const MAX_FRAMES = 200;

/** Breakpoints and stepping for a game's scripts. */
export class ScriptDebugger {
  /** The ids of the nodes to stop at, by script. */
  breakpoints: ReadonlyMap<string, readonly string[]> = new Map();
  private reason: Stop['reason'] = 'breakpoint';
  /** While stepping: stop at the next node that is at most this many calls deep. */
  private deepest = -1;

  constructor(private readonly game: Game) {
    game.scripts.shouldStop = ({ node, calls }) => {
      const marked = this.breakpoints.get(node.instance.compiled.name)?.includes(node.id) ?? false;
      this.reason = marked ? 'breakpoint' : 'step';
      return marked || (calls <= this.deepest && node.compiled.record.type !== 'reroute');
    };
  }

  /** `undefined` unless the scripts are stopped at a node. */
  get stop(): Stop | undefined {
    const { stack } = this.game.scripts;
    // Receivers that still wait their turn are on the stack too, but did not lead here.
    const chain = stack.filter((frame) => frame.steps || frame === stack.at(-1)).reverse();
    if (chain.length === 0) return undefined;
    return {
      reason: this.reason,
      frames: chain.slice(0, MAX_FRAMES).map((frame, index) =>
        this.describe(
          frame,
          chain.slice(index).find(({ given, caller }) => given ?? caller),
        ),
      ),
      wires: chain.flatMap(({ node, wire }) =>
        wire === undefined ? [] : [[node.instance.compiled.name, wire] as const],
      ),
    };
  }

  resume(stride: StepMode): void {
    const calls = this.game.scripts.stack.at(-1)?.calls ?? 0;
    this.deepest = { continue: -1, over: calls, in: Infinity, out: calls - 1 }[stride];
    this.game.scripts.run();
  }

  private describe({ node }: Frame, event: Frame | undefined): StoppedFrame {
    const { compiled, instance } = node;
    const data = [...compiled.inputs.values()].filter(({ type }) => type !== 'exec');
    const settings = Object.keys(compiled.definition.settings?.properties ?? {}).map((name) => ({
      name,
      type: 'any',
    }));
    const inputs = [...settings, ...data].map(({ name, type }) =>
      this.shown(name, this.peek(node, name), type === 'entity'),
    );
    return {
      script: instance.compiled.name,
      node: node.id,
      title: compiled.title,
      event: event ? this.outputsOf(event.node) : [],
      pins: [...inputs, ...this.outputsOf(node)],
      variables: [
        this.shown('self', instance.owner, true),
        ...instance.compiled.script.variables
          .sorted()
          .map(([name, { type }]) => this.shown(name, node.getVariable(name)!, type === 'entity')),
      ],
    };
  }

  private outputsOf({ compiled, outputs }: LiveNode): ShownValue[] {
    return compiled.outputs
      .filter(({ name }) => outputs.has(name))
      .map(({ name, type }) => this.shown(name, outputs.get(name)!, type === 'entity'));
  }

  /** Looking must not change the run, so the random numbers that it draws are put back. */
  private peek(node: LiveNode, input: string): Json {
    const { world } = this.game;
    const { draws } = world;
    try {
      return node.input(input);
    } catch {
      return 'endless';
    } finally {
      world.draws = draws;
    }
  }

  private shown(name: string, value: Json, isEntity: boolean): ShownValue {
    return {
      name,
      value,
      entityName: isEntity ? this.game.world.describe(String(value))?.name : undefined,
    };
  }
}
