export { basicShapeOf } from './basicShapes';
export { emptyCatalog, findDefinition, type Catalog, type FileProblem } from './catalog';
export {
  isEngineFile,
  KIND_NAMES,
  noAppearance,
  partSchemas,
  type Definition,
  type DefinitionKind,
  type DefinitionRef,
  type Part,
} from './definition';
export { modelPart, partsOf, sourcesOf } from './parts';
export {
  componentSchemaOf,
  componentTypes,
  fieldsOf,
  inheritedComponents,
  resolveComponents,
  type Components,
} from './resolveComponents';
