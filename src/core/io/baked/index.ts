export { bake } from './bake';
export type { Checksum } from './crc32';
export { canHash, hashDependencies, sameHash, sha256 } from './hashes';
export { BAKED_SUFFIX, MAX_BAKED_BYTES } from './layout';
export { damaged, readBaked } from './readBaked';
export { cellsOf, numbersIn, rowAt, rowsOf, setOwn, withExtra } from './rows';
export { hasAssets, type Baked, type Column, type Section } from './section';
export { withCollision } from './withCollision';
