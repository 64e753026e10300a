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
export { mergeOverride, partAt, withOverride } from './overrides';
export { modelPart, partsOf, sourcesOf } from './parts';
export { findPrefab, sizeOfPrefab, usablePrefab } from './prefab';
export type {
  FilterHeading,
  Heading,
  PluginModule,
  PluginProblem,
  PluginScript,
  ProjectPlugins,
  ProjectRegistry,
} from './projectPlugins';
export {
  componentSchemaOf,
  componentTypes,
  declaredIn,
  fieldsOf,
  inheritedComponents,
  resolveComponents,
  type Components,
} from './resolveComponents';
