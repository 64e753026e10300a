export { CONFIG_FILE, foldersOf, registryOf } from './config';
export { placedFields, Vector3 } from './fields';
export { variableSchema, variableSchemas } from './variables';
