import type { ProjectConfig } from '../../model/config/config';
import { HANDLES_OF_TYPE, idleKeysOf, Variable } from '../../model/config/variables';
import { variableSchema } from '../../model/config/variableSchema';
import { fitsSchema } from '../../records/fits';
import { sameValue } from '../../records/json';
import { withoutDefaults } from '../../records/schema';

/** "variable1", or the next number that is free. */
export function unusedName(taken: { has(name: string): boolean }, stem: string): string {
  for (let number = 1; ; number++) {
    if (!taken.has(`${stem}${number}`)) return `${stem}${number}`;
  }
}

/** A declaration without whatever does not suit its type, or says nothing. */
export function tidyDeclaration<V extends Variable>(declared: V, config: ProjectConfig): V {
  const variable = { ...declared };
  for (const key of idleKeysOf(variable)) delete variable[key];
  if (variable.choice !== undefined || variable.choices?.length === 0) delete variable.choices;
  if (variable.struct !== undefined) delete variable.fields;
  if (variable.extensions?.length === 0) delete variable.extensions;
  if (!HANDLES_OF_TYPE[variable.type]?.includes(variable.handle!)) delete variable.handle;
  if (!variable.description) delete variable.description;
  const schema = variableSchema({ ...variable, default: undefined }, config);
  if (!fitsSchema(schema, variable.default) || sameValue(variable.default, schema.default))
    delete variable.default;
  return withoutDefaults(Variable, variable);
}
