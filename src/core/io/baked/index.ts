export { bake } from './bake';
export type { Checksum } from './crc32';
export { canHash, hashDependencies, sameHash, sha256 } from './hashes';
export { BAKED_SUFFIX, MAX_BAKED_BYTES } from './layout';
export { damaged, readBaked } from './readBaked';
export { numbersIn, rowsOf, withExtra } from './rows';
export type { Baked, Column, Section } from './section';
export { withCollision } from './withCollision';
