import type { TSchema } from '@sinclair/typebox';
import type { ProjectConfig } from '../../model/config/config';
import { own } from '../../records/json';
import { withoutDefaults } from '../../records/schema';
import type { Graph } from '../../model/nodes/graph';
import { tidyDeclaration } from '../declarations/tidy';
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

/** Adds or replaces a variable, without whatever does not suit it. */
export function withVariable(
  script: Script,
  name: string,
  variable: ScriptVariable,
  config: ProjectConfig = {},
): Script {
  const exposed = variable.game ? undefined : variable.exposed;
  const tidied = withoutDefaults(ScriptVariable, tidyDeclaration({ ...variable, exposed }, config));
  return { ...script, variables: script.variables.set(name, tidied) };
}

/** The nodes that get or set it go too. */
export const removeVariable = (graph: Graph<Script>, name: string): Script =>
  removeItems(
    { ...graph.doc, variables: graph.doc.variables.set(name, undefined) },
    usesOf(graph, name).map(({ node }) => itemOf('nodes', node)),
  );
