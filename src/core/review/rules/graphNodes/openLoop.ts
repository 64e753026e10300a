import { graphsOf, neighboursOf, successorsOf } from '../../../scene/graphs/graphs';
import { setting } from '../fixes';
import type { Rule } from '../rule';

const AREA_KINDS = ['water', 'swamp'];

export const openLoop: Rule = {
  id: 'open-loop',
  description: 'A water or swamp graph is not a closed loop, so it encloses nothing.',
  severity: 'warning',
  reads: ['graphNodes'],
  check: (level) =>
    graphsOf(level)
      .filter(({ kind }) => AREA_KINDS.includes(kind))
      .flatMap(({ kind, nodes }) => {
        const table = level.graphNodes;
        const degrees = nodes.map(
          (id) => neighboursOf(table, id).filter((other) => other !== id).length,
        );
        // A connected graph holds a loop exactly if it has as many links as nodes.
        if (degrees.reduce((sum, degree) => sum + degree, 0) >= 2 * nodes.length) return [];
        const ends = nodes
          .filter((_, index) => degrees[index] <= 1)
          .sort((a, b) => successorsOf(table, a).length - successorsOf(table, b).length);
        const [last, first] = ends;
        const at = { table: 'graphNodes', id: last };
        const close = setting('Close the loop', { ...at, path: ['next'] }, [
          ...(table.get(last)!.next ?? []),
          first,
        ]);
        return {
          message: `This ${kind} loop is not closed, so it holds no ${kind}.`,
          at,
          absent: table
            .get(last)!
            .next?.filter((id) => !table.has(id))
            .map((id) => ({ table: 'graphNodes', id }))[0],
          fixes: ends.length === 2 && nodes.length > 2 ? [close] : [],
        };
      }),
};
