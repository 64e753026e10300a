import { InputError, withPlace, type Registry } from '../../core/base';
import type { Catalog, ProjectPlugins } from '../../core/model/catalog';
import { withRegistry } from '../../core/model/config';
import { playEntriesOf } from '../../runtime/plugins/playEntries';
import { Evaluation, type ModuleFunctions } from './evaluate';
import { generatorNodeOf } from './generatorNodes';
import { describedFilter } from './headings';

/** The global that a page or a worker has the script's value in, as neither may call `eval`. */
const GLOBAL = 'hillfortPlugins';

/** What a page runs in a script element, and a worker before its own script. Empty if there is nothing to run. */
export const statementFor = (plugins: ProjectPlugins | undefined): string =>
  plugins?.inViews.length ? `'use strict'; globalThis.${GLOBAL} = ${plugins.script.text};\n` : '';

/** Importing it does no harm, so one file can hold both an exporter that needs it and a node that does not. */
const absentModule = (name: string): unknown =>
  new Proxy(
    { __esModule: true },
    {
      get(module, key) {
        if (key === '__esModule') return module.__esModule;
        throw new InputError(
          `Nodes and behaviours also run in the editor's views, which lack "${name}".`,
        );
      },
    },
  );

/** Gives the catalogs that arrive in a view the registry that they had in the host. */
export class ViewPlugins {
  private last?: { key: string; registry: Registry; evaluation: Evaluation };

  constructor(
    /** Runs `statementFor`'s text. */
    private readonly run: (statement: string) => void,
    private readonly console: Console,
  ) {}

  attachTo(catalog: Catalog): Catalog {
    const { plugins } = catalog;
    const key = JSON.stringify(plugins);
    if (key !== this.last?.key) {
      this.last?.evaluation.dispose();
      this.last = plugins && { key, ...this.start(plugins) };
    }
    return this.last
      ? { ...catalog, config: withRegistry(catalog.config, this.last.registry) }
      : catalog;
  }

  private start(plugins: ProjectPlugins): { registry: Registry; evaluation: Evaluation } {
    const statement = statementFor(plugins);
    if (statement) this.run(statement);
    const evaluation = new Evaluation(
      { ...plugins.script, entries: plugins.inViews },
      Reflect.get(globalThis, GLOBAL) as ModuleFunctions,
      { console: this.console, require: absentModule },
    );
    for (const problem of evaluation.problems)
      this.console.error(withPlace(problem, problem.message));
    const entries = evaluation.plugins.map(({ plugin, guard }) => ({
      ...playEntriesOf(plugin, guard),
      generatorNodes: plugin.generatorNodes?.map((node) => generatorNodeOf(node, guard)),
    }));
    const filters = plugins.filters.map(describedFilter);
    return { evaluation, registry: { plugins: [...entries, { filters }] } };
  }
}
