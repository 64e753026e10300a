import { Console } from 'node:console';
import { createRequire } from 'node:module';
import { Writable } from 'node:stream';
import { getHeapStatistics } from 'node:v8';
import { createContext, runInThisContext, Script } from 'node:vm';
import { builtInRegistry, type Registry } from '../../core/base';
import type { PluginScript, ProjectPlugins } from '../../core/model/catalog';
import { withPlugin } from '../../core/registry';
import { behaviours } from '../../runtime/components/registry';
import { playEntriesOf } from '../../runtime/plugins/playEntries';
import { Evaluation, problemOf, type LoadedPlugin, type ModuleFunctions } from './evaluate';
import { generatorNodeOf } from './generatorNodes';
import { filterHeadingOf, headingOf } from './headings';
import { commandOf, exporterOf, filterOf, importerOf } from './jobs';
import { ruleOf } from './rules';
import { SCRIPT_NAME, type Supervisor } from './watchdog';

export interface StartedPlugins {
  readonly registry: Registry;
  readonly plugins: ProjectPlugins;
  dispose(): void;
}

/** The context only carries the call. A plug-in is trusted, and runs in the host's own. */
const caller = { script: new Script('work()'), context: createContext() };

const supervisor: Supervisor = {
  heapBytes: () => getHeapStatistics().used_heap_size,
  withTimeout(timeout, work, onTimeout) {
    try {
      const context = Object.assign(caller.context, { work });
      return caller.script.runInContext(context, { timeout, displayErrors: false });
    } catch (error) {
      if ((error as NodeJS.ErrnoException)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') onTimeout();
      throw error;
    }
  },
};

/** Standard output may be carrying JSON or the language server's messages. */
const consoleTo = (print: (text: string) => void): Console =>
  new Console(
    new Writable({
      write(chunk: Buffer, _, done) {
        print(chunk.toString().trimEnd());
        done();
      },
    }),
  );

/** Should the engine refuse what the parser took, each plug-in fails to load, and the project still opens. */
function functionsOf({ text, modules }: PluginScript): ModuleFunctions {
  try {
    return runInThisContext(text, SCRIPT_NAME);
  } catch (error) {
    return modules.map(() => () => {
      throw error;
    });
  }
}

function withEntriesOf(registry: Registry, loaded: LoadedPlugin): Registry {
  const { plugin, guard } = loaded;
  const entries = {
    ...playEntriesOf(plugin, guard),
    rules: plugin.rules?.map((rule) => ruleOf(rule, guard)),
    generatorNodes: plugin.generatorNodes?.map((node) => generatorNodeOf(node, guard)),
    filters: plugin.filters?.map((filter) => filterOf(filter, loaded)),
    commands: plugin.commands?.map((command) => commandOf(command, loaded)),
    importers: plugin.importers?.map((importer) => importerOf(importer, loaded)),
    exporters: plugin.exporters?.map((exporter) => exporterOf(exporter, loaded)),
  };
  return withPlugin(registry, entries, { behaviours });
}

const runsInViews = ({ plugin }: LoadedPlugin): boolean =>
  [plugin.scriptNodes, plugin.generatorNodes, plugin.behaviours].some((list) => list?.length);

/** Evaluates compiled plug-ins in this process. One that cannot be loaded adds nothing but its problem. */
export function startPlugins(
  script: PluginScript,
  print: (text: string) => void,
  base = builtInRegistry,
): StartedPlugins {
  const evaluation = new Evaluation(script, functionsOf(script), {
    supervisor,
    console: consoleTo(print),
    require: createRequire(process.execPath),
  });
  const problems = [...evaluation.problems];
  let registry = base;
  const added = evaluation.plugins.filter((loaded) => {
    try {
      registry = withEntriesOf(registry, loaded);
      return true;
    } catch (error) {
      problems.push(problemOf(error, loaded.file));
    }
  });
  return {
    registry,
    plugins: {
      script: { ...script, entries: added.map(({ index }) => index) },
      problems,
      inViews: added.filter(runsInViews).map(({ index }) => index),
      filters: added.flatMap(({ plugin }) => plugin.filters?.map(filterHeadingOf) ?? []),
      commands: added.flatMap(({ plugin }) => plugin.commands?.map(headingOf) ?? []),
    },
    dispose: () => evaluation.dispose(),
  };
}
