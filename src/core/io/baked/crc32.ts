import CRC32 from 'crc-32';

export type Checksum = (bytes: Uint8Array) => number;

/** The CRC-32 of zlib and PNG, for hosts that have none of their own. */
export const crc32: Checksum = (bytes) => CRC32.buf(bytes) >>> 0;
