export {
  inferDeclarations,
  withDeclarations,
  withMeshMapping,
  type Declarations,
} from './declarations';
export type { Imported, Importer, Source } from './importer';
