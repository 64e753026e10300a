import { nodeTitle, type Graph } from '../../src/core/model/nodes';
import { refOf, type Item } from '../../src/core/edit/nodes';
import { count } from '../../src/core/base';

/** "Do Once", "3 nodes" or "2 items", for the label of a Change. */
export function describeItems(graph: Graph, items: readonly Item[]): string {
  const [{ table, id }, ...others] = items.map(refOf);
  const noun = others.every((other) => other.table === table) ? table.slice(0, -1) : 'item';
  if (others.length > 0) return count(items.length, noun);
  return table === 'nodes' ? nodeTitle(graph, id) : noun;
}
