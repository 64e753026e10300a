import { InputError, messageOf, titleOf } from '../../core/base';
import type { Catalog } from '../../core/model/catalog';
import { registryOf, variableSchema, withRegistry, type Variable } from '../../core/model/config';
import type { Pin } from '../../core/model/nodes';
import {
  coerce,
  flow,
  IN,
  NodeFailed,
  pinFor,
  THEN,
  type Running,
  type ScriptNode,
} from '../../core/model/scripts';
import type { Json } from '../../core/records';
import type { Behaviour, ComponentFactory } from '../components/behaviour';
import { frequentTask, synchronous, type Guard } from './guard';
import { playWorldOf } from './playWorld';
import type { PluginFields, PlayPlugin, PluginBehaviour, PluginScriptNode, Untyped } from './types';

/** The category of a plug-in's nodes in the search list. */
export const PLUGIN_CATEGORY = 'Plug-ins';

const pinsFor = (fields: PluginFields = {}): Pin[] =>
  Object.entries(fields).map(([name, field]) =>
    pinFor(name, variableSchema(field as Variable, {})),
  );

function scriptNodeOf(node: PluginScriptNode, guard: Guard): ScriptNode {
  const { type, title = titleOf(type), description = '', exits = [THEN.name] } = node;
  const task = frequentTask(`The node "${type}"`);
  const inputs = pinsFor(node.inputs);
  const outputs = pinsFor(node.outputs).map(({ name, type }): Pin => ({ name, type }));

  /** Gives the outputs, each as its pin's type, and the exit. */
  function call(method: 'run' | 'compute', running: Running): Untyped {
    const { world, self } = running;
    const values = inputs.map(({ name }) => [name, structuredClone(running.input(name))]);
    const print = (text: string): void => running.print(String(text));
    try {
      return guard(task, () => {
        const context = { world: playWorldOf(world), self, print };
        const result: Untyped =
          synchronous(node[method]!(Object.fromEntries(values), context)) ?? {};
        const { exit = exits[0] } = result;
        if (method === 'run' && exit !== undefined && !exits.includes(exit))
          throw new InputError(`It has no exit "${exit}".`);
        const given = outputs.map(({ name, type }) => [name, coerce(type, result[name])]);
        return { ...Object.fromEntries(given), exit };
      });
    } catch (error) {
      throw new NodeFailed(messageOf(error));
    }
  }

  const common = { type, title, description, category: PLUGIN_CATEGORY };
  if (!node.run) {
    const pins = { inputs, outputs };
    return {
      ...common,
      pins: () => pins,
      compute: (running, pin) => call('compute', running)[pin],
    };
  }
  const flows = exits.map((name) => (name === THEN.name ? THEN : flow(name)));
  const pins = { inputs: [IN, ...inputs], outputs: [...flows, ...outputs] };
  return {
    ...common,
    pins: () => pins,
    run(running) {
      const result = call('run', running);
      for (const { name } of outputs) running.output(name, result[name]);
      return result.exit === undefined ? [] : [result.exit];
    },
  };
}

/** A behaviour that fails is reported and does nothing more, and the game goes on. */
function factoryOf(behaviour: PluginBehaviour, guard: Guard): ComponentFactory {
  const task = frequentTask(`The behaviour of "${behaviour.component}"`);
  return ({ game, actor, variables }): Behaviour => {
    let hasFailed = false;
    function attempt<T>(work: () => T): T | undefined {
      try {
        return hasFailed ? undefined : guard(task, () => synchronous(work()));
      } catch (error) {
        hasFailed = true;
        game.report(messageOf(error));
      }
    }
    // Its lists and vectors are still the level's own.
    Object.assign(variables, structuredClone(variables));
    const send = (event: string, payload?: unknown, to?: string): void =>
      game.send(event, structuredClone(payload) as Json, to);
    const context = { world: playWorldOf(game.world), self: actor.id, variables, send };
    const hooks = attempt(() => behaviour.create(context)) ?? {};
    const functions = Object.entries(hooks.functions ?? {});
    return {
      start: () => attempt(() => hooks.start?.()),
      tick: hooks.tick && ((seconds) => attempt(() => hooks.tick!(seconds))),
      changed: () => attempt(() => hooks.changed?.()),
      dispose: () => attempt(() => hooks.dispose?.()),
      functions: Object.fromEntries(functions.map(([name, run]) => [name, () => attempt(run)])),
    };
  };
}

/** A plug-in's nodes and behaviours, as a registry lists them. */
export const playEntriesOf = (
  { scriptNodes = [], behaviours = [] }: PlayPlugin,
  guard: Guard,
): { scriptNodes: ScriptNode[]; behaviours: [string, ComponentFactory][] } => ({
  scriptNodes: scriptNodes.map((node) => scriptNodeOf(node, guard)),
  behaviours: behaviours.map((behaviour) => [behaviour.component, factoryOf(behaviour, guard)]),
});

/** For a game that imports its plug-ins itself. They are its own code, so nothing times them. */
export function withPlayPlugins(catalog: Catalog, plugins: readonly PlayPlugin[] = []): Catalog {
  if (plugins.length === 0) return catalog;
  const added = plugins.map((plugin) => playEntriesOf(plugin, (_, work) => work()));
  const registry = { plugins: [...registryOf(catalog.config).plugins, ...added] };
  return { ...catalog, config: withRegistry(catalog.config, registry) };
}
