import { nodesTopDown, type Script } from '../../../model/nodes/nodeDoc';
import { functionEntry, functionNameOf, returnNode } from '../../../model/scripts/nodes/functions';
import type { Finding, Rule } from '../rule';

export const functionBody: Rule<Script> = {
  id: 'function-body',
  description: 'A function has no Function Entry or several, or has outputs and no Return Node.',
  severity: 'warning',
  files: ['script'],
  check: (script) =>
    script.functions.sorted().flatMap(([id, { pure, outputs = {} }]): Finding[] => {
      const [entries, returns] = [functionEntry, returnNode].map(({ type }) =>
        nodesTopDown(script).filter(
          ([, node]) => node.type === type && functionNameOf(node) === id,
        ),
      );
      const at = { table: 'functions', id };
      if (entries.length === 0 && !pure)
        return [{ message: `The function "${id}" has no Function Entry, so it does nothing.`, at }];
      if (returns.length === 0 && Object.keys(outputs).length > 0)
        return [
          { message: `The function "${id}" has no Return Node, so its outputs are empty.`, at },
        ];
      return [...entries.slice(1), ...(pure ? returns.slice(1) : [])].map(([node]) => ({
        message: `The function "${id}" has another such node higher up, and uses only that.`,
        at: { table: 'nodes', id: node },
      }));
    }),
};
