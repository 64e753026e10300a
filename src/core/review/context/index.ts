export { eventUsesIn, stepAt } from './events';
export { fileKinds, HILLFORT_FILE, kindOfFile, languageIdOf } from './fileKinds';
export { nodeGraphOf, schemaAt, type Scope } from './parts';
export { ProjectContext } from './projectContext';
