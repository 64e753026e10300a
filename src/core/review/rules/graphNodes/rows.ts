import { isRowKind, rowKind } from '../../../model/graphs/rowKind';
import { graphFields, graphsOf } from '../../../scene/graphs/graphs';
import { findPieceProblems } from '../../../scene/level/pieceProblems';
import { isEmpty, postOf } from '../../../scene/rows/rowPlan';
import { LANDSCAPE, type Rule } from '../rule';

export const badRow: Rule = {
  id: 'bad-row',
  description:
    'Rows and bridges would make more pieces than the limit, so none is built, or a row repeats a broken prefab.',
  severity: 'error',
  reads: LANDSCAPE,
  check: (_, { scene }) => findPieceProblems(scene),
};

export const emptyRow: Rule = {
  id: 'empty-row',
  description: 'A row names nothing to repeat.',
  severity: 'warning',
  reads: ['graphNodes'],
  check: (level, { catalog }) =>
    graphsOf(level)
      .filter(({ kind }) => isRowKind(catalog.config, kind))
      .filter((row) => {
        const style = graphFields(level, row, rowKind);
        return isEmpty(style) && isEmpty(postOf(style));
      })
      .map(({ nodes: [id] }) => ({
        message: 'This row has no Object, doodad or prefab to repeat.',
        at: { table: 'graphNodes', id, path: ['kind'] },
      })),
};

/** An error, so that a merge reports a link that one side opened and the other split or reversed. */
export const strayGate: Rule = {
  id: 'stray-gate',
  description: "A row's node lists one in `open` that it does not link to, so there is no gate.",
  severity: 'error',
  reads: ['graphNodes'],
  check: ({ graphNodes }, { catalog }) =>
    [...graphNodes].flatMap(([id, { kind, next = [], open }]) =>
      isRowKind(catalog.config, kind) && Array.isArray(open)
        ? open.flatMap((to: string, index) =>
            graphNodes.has(to) && !next.includes(to)
              ? {
                  message: `The gate from "${id}" to "${to}" is on no link.`,
                  at: { table: 'graphNodes', id, path: ['open', index] },
                }
              : [],
          )
        : [],
    ),
};
