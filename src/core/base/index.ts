export { ancestorFinder } from './ancestors';
export { inFile, InputError, messageOf, placedIn, withPlace, type Place } from './errors';
export {
  confinedTo,
  findEntry,
  findFiles,
  NO_FILES,
  pathOnDisk,
  readBytes,
  readText,
  spelledAsOnDisk,
  type Files,
  type FolderEntry,
} from './files';
export { derivedId, ID_PATTERN, isIdPath, isPieceId, newId, PLAYER_ID, rootOfIdPath } from './ids';
export {
  LARGE_TEXT,
  LONGEST_FRAME,
  MAX_EDITOR_BYTES,
  MAX_FILE_BYTES,
  MAX_NESTING,
  MAX_SOURCE_BYTES,
  megabytes,
  WARN_EDITOR_BYTES,
} from './limits';
export { calculate } from './math/arithmetic';
export { decompose } from './math/matrix';
export {
  boundsOf,
  distanceOnMap,
  lengthOf,
  nearestShare,
  overlap,
  type MapBounds,
  type MapPoint,
} from './math/plane';
export { crossing, ringTurn } from './math/rays';
export { clamp, DEGREES, GRAVITY, lerp, RADIANS, round4, smoothstep } from './math/scalar';
export {
  add,
  centreOf,
  compose,
  eulerOf,
  IDENTITY,
  inverse,
  matrixOf,
  newQuat,
  newVec3,
  pointOn,
  quaternionOf,
  relativeTo,
  rotated,
  roundVec3,
  scaled,
  subtract,
  times,
  transformOf,
  transformPoint,
  turned,
  withTransform,
  type Placed,
  type Quat,
  type Ray,
  type Transform,
  type Vec3,
} from './math/transform';
export { flatQuads } from './math/triangleMesh';
export { memoized } from './memo';
export { namedIfOutOfMemory } from './outOfMemory';
export {
  baseName,
  extensionOf,
  folderOf,
  foldName,
  isInside,
  isLevelPath,
  joinPath,
  nameWithin,
  pathWithin,
  resolveWithin,
  stemOf,
  withSlashes,
  withSuffix,
} from './paths';
export { ignoreProgress, stepOf, type OnProgress } from './progress';
export { hashText, scramble, seededRandom, type Random } from './random';
export { builtInRegistry, registryList, type Registry } from './registry';
export { Endpoint, type Packet } from './rpc';
export { sharedArray, type SecondThread, type SharedJob } from './secondThread';
export {
  applyTextEdits,
  compareText,
  decodeText,
  encodeText,
  minimalEdit,
  withLineEnd,
  type Span,
  type TextEdit,
} from './text';
export { capitalised, closest, count, didYouMean, titleOf } from './words';
