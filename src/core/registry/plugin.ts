import { InputError } from '../base/errors';
import type { Registry, RegistryList } from '../base/registry';
import type { Filter } from '../edit/filters/filter';
import type { GeneratorNode } from '../edit/generators/generatorNode';
import { generatorNodes } from '../edit/generators/registry';
import type { Exporter } from '../io/exporting/exporter';
import type { Importer } from '../io/importing/importer';
import type { ComponentType } from '../model/components/componentType';
import { registeredComponents } from '../model/components/registry';
import type { GraphKind } from '../model/graphs/graphKind';
import { registeredGraphKinds } from '../model/graphs/kinds';
import { scriptNodes } from '../model/scripts/registry';
import type { ScriptNode } from '../model/scripts/scriptNode';
import type { Doc } from '../records/change';
import { rules } from '../review/rules/registry';
import type { Rule } from '../review/rules/rule';
import { levelCommands, type LevelCommand } from './commands';
import { exporters } from './exporters';
import { filters } from './filters';
import { importers } from './importers';

interface Entries {
  components: ComponentType;
  graphKinds: GraphKind;
  scriptNodes: ScriptNode;
  generatorNodes: GeneratorNode;
  filters: Filter;
  commands: LevelCommand;
  rules: Rule<Doc>;
  importers: Importer;
  exporters: Exporter;
}

/** What can be added to a registry. */
export type Plugin = { readonly [List in keyof Entries]?: readonly Entries[List][] };

const lists: { readonly [List in keyof Entries]: RegistryList<Entries[List]> } = {
  components: registeredComponents,
  graphKinds: registeredGraphKinds,
  scriptNodes,
  generatorNodes,
  filters,
  commands: levelCommands,
  rules,
  importers,
  exporters,
};

/**
 * A registry with a plug-in's entries too. Stored files rely on what a name means, so none is replaced.
 * `more` has the lists of the layers above core.
 */
export function withPlugin(
  registry: Registry,
  plugin: Plugin,
  more: Readonly<Record<string, RegistryList<unknown>>> = {},
): Registry {
  for (const [name, list] of Object.entries<RegistryList<unknown>>({ ...lists, ...more })) {
    const taken = new Set(list(registry).keys());
    for (const key of (plugin[name as keyof Entries] ?? []).map(list.keyOf)) {
      if (taken.has(key)) throw new InputError(`"${key}" is among the ${name} already.`);
      taken.add(key);
    }
  }
  return { plugins: [...registry.plugins, plugin] };
}
