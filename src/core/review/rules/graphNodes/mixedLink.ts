import { kindOfNode } from '../../../model/graphs/graphNode';
import { graphsOf } from '../../../scene/graphs/graphs';
import { graphKinds } from '../../../model/graphs/kinds';
import { removing } from '../fixes';
import type { Rule } from '../rule';
import { linkLocation } from './links';

export const mixedLink: Rule = {
  id: 'mixed-link',
  description: 'A link joins nodes of different kinds, such as a patrol and a wall.',
  severity: 'error',
  reads: ['graphNodes'],
  check: (level, { catalog }) =>
    graphsOf(level)
      .flatMap(({ links }) => links)
      .flatMap((link) => {
        const [from, to] = link.map((id) => kindOfNode(level.graphNodes.get(id)!));
        // A mistyped kind has its own warning.
        if (from === to || [from, to].some((kind) => !graphKinds(catalog.config).has(kind)))
          return [];
        const at = linkLocation(level, link);
        return {
          message: `This links a ${from} node to a ${to} node.`,
          at,
          fixes: [removing('Remove the link', at)],
        };
      }),
};
