export type { DecodeWebp } from './bitmaps';
