import { fieldsOf } from '../../../model/catalog/resolveComponents';
import { kindOfNode } from '../../../model/graphs/graphNode';
import { graphsOf, withNodes } from '../../../scene/graphs/graphs';
import { graphKinds } from '../../../model/graphs/kinds';
import { sameValue } from '../../../records/json';
import { levelFix } from '../fixes';
import type { Fix, Rule } from '../rule';

const shown = (value: unknown): string => JSON.stringify(value) ?? 'nothing';

export const graphDisagreement: Rule = {
  id: 'graph-disagreement',
  description:
    'The nodes of a graph disagree on a property of the whole graph. The one with the lowest id wins.',
  severity: 'warning',
  reads: ['graphNodes'],
  check: (level, { catalog }) =>
    graphsOf(level).flatMap((graph) => {
      const kind = graphKinds(catalog.config).get(graph.kind);
      if (!kind) return [];
      const ids = graph.nodes.filter((id) => kindOfNode(level.graphNodes.get(id)!) === graph.kind);
      const values = ids.map(
        (id) => fieldsOf(kind, level.graphNodes.get(id)!) as Record<string, unknown>,
      );
      return Object.entries(kind.fields.properties).flatMap(([name, schema]) => {
        const winner = values[0][name];
        const loser = schema.graphWide
          ? values.findIndex((fields) => !sameValue(fields[name], winner))
          : -1;
        if (loser < 0) return [];
        const agreeOn = (value: unknown): Fix =>
          levelFix(`Use ${shown(value)} for the whole ${graph.kind}`, (current) => {
            const written = sameValue(value, schema.default) ? undefined : value;
            return withNodes(
              current,
              ids.map((id) => [id, { ...current.graphNodes.get(id), [name]: written }]),
            );
          });
        return {
          message: `"${name}" is ${shown(values[loser][name])} here, but the whole ${graph.kind} takes ${shown(winner)} from node "${ids[0]}".`,
          at: { table: 'graphNodes', id: ids[loser], path: [name] },
          fixes: [agreeOn(winner), agreeOn(values[loser][name])],
        };
      });
    }),
};
