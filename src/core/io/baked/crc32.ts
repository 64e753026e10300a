export type Checksum = (bytes: Uint8Array) => number;

/** Eight tables of 256: the remainder of a byte that is followed by 0 to 7 zeros. */
const TABLES = new Int32Array(8 * 256);
for (let byte = 0; byte < 256; byte++) {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++) remainder = (remainder >>> 1) ^ (-(remainder & 1) & 0xedb88320);
  TABLES[byte] = remainder;
}
for (let at = 256; at < TABLES.length; at++)
  TABLES[at] = (TABLES[at - 256] >>> 8) ^ TABLES[TABLES[at - 256] & 255];

/** The CRC-32 of zlib and PNG, for hosts that have none of their own. */
export const crc32: Checksum = (bytes) => {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let crc = -1;
  let at = 0;
  for (; at + 8 <= bytes.length; at += 8) {
    const [low, high] = [view.getInt32(at, true) ^ crc, view.getInt32(at + 4, true)];
    crc =
      TABLES[0x700 + (low & 255)] ^
      TABLES[0x600 + ((low >>> 8) & 255)] ^
      TABLES[0x500 + ((low >>> 16) & 255)] ^
      TABLES[0x400 + (low >>> 24)] ^
      TABLES[0x300 + (high & 255)] ^
      TABLES[0x200 + ((high >>> 8) & 255)] ^
      TABLES[0x100 + ((high >>> 16) & 255)] ^
      TABLES[high >>> 24];
  }
  for (; at < bytes.length; at++) crc = (crc >>> 8) ^ TABLES[(crc ^ bytes[at]) & 255];
  return ~crc >>> 0;
};
