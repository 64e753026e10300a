export { withDeclarations, type Declarations } from './declarations';
export type { Imported, Source } from './importer';
