// The bytes of a baked file. docs/engines.md specifies them, and include/hillfort.h also reads them.

export const MAGIC = 'HILLFORT';
export const BAKED_VERSION = 1;
export const BAKED_SUFFIX = '.level.bin';

export const ALIGNMENT = 16;
export const HASH_BYTES = 32;
/** With its closing zero. */
export const MAX_NAME_BYTES = 1024;
export const MAX_BAKED_BYTES = 2_000_000_000;

export const HEADER = {
  version: 8,
  checksum: 12,
  /** The checksum covers the directory from here on. */
  fileSize: 16,
  directorySize: 20,
  sectionCount: 24,
  columnCount: 28,
  unitsPerMetre: 32,
  axes: 36,
  levelHash: 48,
  dependencyHash: 80,
  bytes: 112,
} as const;

export const SECTION = {
  kind: 0,
  name: 4,
  rows: 8,
  offset: 12,
  size: 16,
  checksum: 20,
  firstColumn: 24,
  columnCount: 28,
  bytes: 32,
} as const;

export const COLUMN = { name: 0, type: 4, width: 6, offset: 8, size: 12, bytes: 16 } as const;

/** A type's number in the file is its place here, counted from 1. */
export const COLUMN_TYPES = ['u8', 'i32', 'u32', 'f32', 'f64', 'text', 'json'] as const;

export const aligned = (size: number): number => Math.ceil(size / ALIGNMENT) * ALIGNMENT;
