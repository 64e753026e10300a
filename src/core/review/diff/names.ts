import { kindOfNode } from '../../model/graphs/graphNode';
import { nameOf } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import type { NodeDoc } from '../../model/nodes/nodeDoc';
import { ROOT, type Doc, type RecordRef } from '../../records/change';
import { scriptNodes } from '../../model/scripts/registry';
import { titleOf } from '../../base/words';
import { builtInRegistry } from '../../base/registry';
import { valueText } from './phrases';

const NOUNS: Readonly<Record<string, string>> = {
  doodadGroups: 'doodad group',
  scatterRules: 'scatter rule',
  scatterErasures: 'erasure',
  layers: 'layer',
  editorLayers: 'editor layer',
  masks: 'mask',
  variables: 'variable',
  functions: 'function',
};

function nodeName(doc: NodeDoc, id: string): string {
  const node = doc.nodes.get(id);
  if (!node) return id;
  // Git's driver runs no plug-ins, and the editor's diff must name things as it does.
  const definition = 'variables' in doc ? scriptNodes(builtInRegistry).get(node.type) : undefined;
  return definition?.titleOf?.(node) ?? definition?.title ?? titleOf(node.type);
}

/** What a person would call a record: "North gate", "patrol node p1", "layer Grass". */
export function nameOfRecord(doc: Doc, { table, id }: RecordRef): string {
  const [level, graph] = [doc as Level, doc as NodeDoc];
  switch (table) {
    case ROOT:
      return id;
    case 'conflicts':
      return `merge conflict over ${level.conflicts.get(id)?.id}`;
    case 'entities':
      return nameOf(level, id);
    case 'graphNodes':
      return `${kindOfNode(level.graphNodes.get(id) ?? {})} node ${id}`;
    case 'pinnedNotes':
      return `note ${valueText(level.pinnedNotes.get(id)?.text ?? '')}`;
    case 'nodes':
      return `node ${nodeName(graph, id)}`;
    case 'comments':
      return `comment ${valueText(graph.comments.get(id)?.text ?? '')}`;
    case 'wires': {
      const { from = '', output, to = '', input } = graph.wires.get(id) ?? {};
      return `wire from ${nodeName(graph, from)} (${output}) to ${nodeName(graph, to)} (${input})`;
    }
    default:
      return `${NOUNS[table] ?? table} ${(doc[table]?.get(id) as { name?: string })?.name || id}`;
  }
}
