export { CONFIG_FILE, foldersOf, ProjectConfig, registryOf, withRegistry } from './config';
export { VARIABLES_KEYS } from './declarations';
export { placedFields, Vector3 } from './fields';
export { lacksRequiredValue, unwrittenValue, writtenValue } from './fieldValues';
export { isTeamComponent } from './reservedNames';
export { ScriptFunction } from './scriptFunction';
export {
  HANDLES_OF_TYPE,
  KEYS_OF_TYPE,
  Variable,
  VARIABLE_TYPES,
  Variables,
  type VariableType,
} from './variables';
export { filledValue, variableSchema, variableSchemas } from './variableSchema';
