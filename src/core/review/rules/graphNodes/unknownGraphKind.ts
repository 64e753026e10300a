import { kindOfNode } from '../../../model/graphs/graphNode';
import { graphKinds } from '../../../model/graphs/kinds';
import type { Rule } from '../rule';

export const unknownGraphKind: Rule = {
  id: 'unknown-graph-kind',
  description: 'A node has a kind that is neither built in nor declared in hillfort.json.',
  severity: 'warning',
  reads: ['graphNodes'],
  check(level, { catalog }) {
    const among = [...graphKinds(catalog.config).keys()];
    return [...level.graphNodes]
      .filter(([, node]) => !among.includes(kindOfNode(node)))
      .map(([id, node]) => ({
        message: `"${node.kind}" is not a built-in kind of graph, and hillfort.json does not declare it.`,
        at: { table: 'graphNodes', id, path: ['kind'] },
        typo: { word: kindOfNode(node), among },
      }));
  },
};
