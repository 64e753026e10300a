import type { ProjectConfig } from '../../../model/config/config';
import type { Variable } from '../../../model/config/variables';
import { variableSchema } from '../../../model/config/variableSchema';
import type { Script } from '../../../model/nodes/nodeDoc';
import { scriptsSharing } from '../../../model/scripts/gameVariables';
import { scriptNameOf } from '../../../model/scripts/scriptFiles';
import type { Rule } from '../rule';

const meaningOf = (variable: Variable, config: ProjectConfig): string =>
  JSON.stringify(variableSchema(variable, config), (key, value) =>
    key === 'description' || key === 'hasOwnDefault' ? undefined : value,
  );

export const gameVariableClash: Rule<Script> = {
  id: 'game-variable-clash',
  description: 'Two scripts give one game variable different types or defaults.',
  severity: 'warning',
  files: ['script'],
  check: ({ variables }, { catalog, file }) =>
    variables.sorted().flatMap(([id, variable]) => {
      const other = (variable.game ? scriptsSharing(catalog, id) : []).find(
        (script) =>
          script !== scriptNameOf(catalog, file) &&
          meaningOf(catalog.gameVariables![script][id], catalog.config) !==
            meaningOf(variable, catalog.config),
      );
      return other === undefined
        ? []
        : {
            message: `The script "${other}" gives the game variable "${id}" another type or default.`,
            at: { table: 'variables', id },
          };
    }),
};
