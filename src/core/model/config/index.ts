export { CONFIG_FILE, foldersOf, ProjectConfig, registryOf, withRegistry } from './config';
export { placedFields, Vector3 } from './fields';
export { isTeamComponent } from './reservedNames';
export { ScriptFunction } from './scriptFunction';
export { Variable, Variables } from './variables';
export { filledValue, variableSchema, variableSchemas } from './variableSchema';
