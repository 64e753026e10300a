export { withDeclarations, withMeshMapping, type Declarations } from './declarations';
export type { Imported, Source } from './importer';
