import type { TSchema } from '@sinclair/typebox';
import type { ProjectConfig } from '../../model/config/config';
import { idleKeysOf } from '../../model/config/variables';
import { variableSchema } from '../../model/config/variableSchema';
import { fitsSchema } from '../../records/fits';
import { own, sameValue } from '../../records/json';
import { withoutDefaults } from '../../records/schema';
import type { Graph } from '../../model/nodes/graph';
import { itemOf } from './items';
import { ScriptVariable, type NodeRecord, type Script } from '../../model/nodes/nodeDoc';
import { removeItems } from './operations';

/** The settings of a node that name a variable, with that name. */
export function variablesNamedBy({ library }: Graph, node: NodeRecord): [string, string][] {
  const settings = Object.entries<TSchema>(library.get(node.type)?.settings?.properties ?? {});
  return settings.flatMap(([setting, { refersTo }]) => {
    const name = own(node.values, setting);
    return refersTo === 'variables' && typeof name === 'string' ? [[setting, name]] : [];
  });
}

export const usesOf = (graph: Graph, name: string): { node: string; setting: string }[] =>
  graph.doc.nodes
    .sorted()
    .flatMap(([node, record]) =>
      variablesNamedBy(graph, record).flatMap(([setting, named]) =>
        named === name ? { node, setting } : [],
      ),
    );

/** "variable1", or the next number that is free. */
export function unusedName(taken: { has(name: string): boolean }, stem: string): string {
  for (let number = 1; ; number++) {
    if (!taken.has(`${stem}${number}`)) return `${stem}${number}`;
  }
}

/** Without whatever does not suit its type. */
export function tidyVariable(
  { default: value, ...variable }: ScriptVariable,
  config: ProjectConfig,
): ScriptVariable {
  for (const key of idleKeysOf(variable)) delete variable[key as keyof typeof variable];
  if (variable.game) delete variable.exposed;
  if (variable.choices?.length === 0) delete variable.choices;
  const schema = variableSchema(variable, config);
  const kept = fitsSchema(schema, value) && !sameValue(value, schema.default) ? value : undefined;
  return withoutDefaults(ScriptVariable, {
    ...variable,
    description: variable.description || undefined,
    default: kept,
  });
}

/** Adds a variable or changes some of its fields. */
export const withVariable = (
  script: Script,
  name: string,
  fields: Partial<ScriptVariable>,
  config: ProjectConfig = {},
): Script => ({
  ...script,
  variables: script.variables.set(
    name,
    tidyVariable({ ...script.variables.get(name)!, ...fields }, config),
  ),
});

/** The nodes that get or set it go too. */
export const removeVariable = (graph: Graph<Script>, name: string): Script =>
  removeItems(
    { ...graph.doc, variables: graph.doc.variables.set(name, undefined) },
    usesOf(graph, name).map(({ node }) => itemOf('nodes', node)),
  );
