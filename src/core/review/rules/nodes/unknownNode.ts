import { lacksPlugins } from '../../../model/catalog/projectPlugins';
import { nodeGraphOf } from '../../context/parts';
import type { NodeDoc } from '../../../model/nodes/nodeDoc';
import type { Rule } from '../rule';

export const unknownNode: Rule<NodeDoc> = {
  id: 'unknown-node',
  description:
    'A node has a type that Hillfort does not know. It is kept, and shown as a stand-in.',
  severity: 'warning',
  files: ['script', 'generator'],
  check(doc, survey) {
    const { library } = nodeGraphOf(survey);
    const among = [...library.keys()];
    // Changing a plug-in's node to a built-in of a like name would lose it.
    const isExcused = lacksPlugins(survey.catalog);
    const excuse = isExcused ? ' It may be from a plug-in that is not loaded.' : '';
    return [...doc.nodes]
      .filter(([, { type }]) => !library.has(type))
      .map(([id, { type }]) => ({
        message: `"${type}" is not a known kind of node.${excuse}`,
        at: { table: 'nodes', id, path: ['type'] },
        typo: isExcused ? undefined : { word: type, among },
      }));
  },
};
