import type { TSchema } from '@sinclair/typebox';
import { variableSchema } from '../../model/config/variables';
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

export function unusedName({ variables }: Script): string {
  for (let number = 1; ; number++) {
    if (!variables.has(`variable${number}`)) return `variable${number}`;
  }
}

/** Adds a variable or changes some of its fields. Whatever does not suit its type is dropped. */
export function withVariable(
  script: Script,
  name: string,
  fields: Partial<ScriptVariable>,
): Script {
  const { default: value, ...variable } = { ...script.variables.get(name)!, ...fields };
  if (variable.type !== 'choice' || variable.choices?.length === 0) delete variable.choices;
  if (variable.type !== 'number' && variable.type !== 'integer')
    variable.minimum = variable.maximum = undefined;
  const schema = variableSchema(variable);
  const kept = fitsSchema(schema, value) && !sameValue(value, schema.default) ? value : undefined;
  const record = withoutDefaults(ScriptVariable, {
    ...variable,
    description: variable.description || undefined,
    default: kept,
  });
  return { ...script, variables: script.variables.set(name, record) };
}

/** The nodes that get or set it go too. */
export const removeVariable = (graph: Graph<Script>, name: string): Script =>
  removeItems(
    { ...graph.doc, variables: graph.doc.variables.set(name, undefined) },
    usesOf(graph, name).map(({ node }) => itemOf('nodes', node)),
  );
