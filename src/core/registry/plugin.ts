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
import { exporters } from './exporters';
import { filters } from './filters';
import { importers } from './importers';

interface Entries {
  components: ComponentType;
  graphKinds: GraphKind;
  scriptNodes: ScriptNode;
  generatorNodes: GeneratorNode;
  filters: Filter;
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
  rules,
  importers,
  exporters,
};

/** A registry with a plug-in's entries too. Stored files rely on what a name means, so none is replaced. */
export function withPlugin(registry: Registry, plugin: Plugin): Registry {
  for (const name of Object.keys(lists) as (keyof Entries)[]) {
    const list: RegistryList<unknown> = lists[name];
    const taken = new Set(list(registry).keys());
    for (const key of (plugin[name] ?? []).map(list.keyOf)) {
      if (taken.has(key)) throw new InputError(`"${key}" is among the ${name} already.`);
      taken.add(key);
    }
  }
  return { plugins: [...registry.plugins, plugin] };
}
