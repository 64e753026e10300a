export { cursorAt } from './cursor';
export { describePacked } from './describePacked';
export { JsonSource } from './jsonSource';
export { LineIndex } from './lineIndex';
export { nameAt, spaceAt, spaceOfSchema, type Name } from './names';
export { isForeignXml, openSource, relativeTo } from './openSource';
export {
  PROBLEMS_LISTED,
  type ListedProblem,
  type ProblemList,
  type Requests,
  type ScenePlace,
} from './requests';
export { scenePlaceOf } from './scenePlace';
export { MAX_PROBLEMS, type PlacedProblem, type QuickFix, type Report } from './source';
export { elementsOf, schemaOfTag } from './xmlSchemas';
export { XmlSource } from './xmlSource';
