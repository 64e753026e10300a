export { bake } from './bake';
export type { Checksum } from './crc32';
export { canHash, hashDependencies, sameHash, sha256 } from './hashes';
export { BAKED_SUFFIX, MAX_BAKED_BYTES } from './layout';
export { bakedReader, damaged, readBaked } from './readBaked';
export {
  cellsOf,
  numbersIn,
  quaternionAt,
  rowAt,
  rowsOf,
  setOwn,
  vectorAt,
  withExtra,
} from './rows';
export { hasAssets, type Baked, type Column, type Section } from './section';
export { withCollision } from './withCollision';
