export { inBatches, mayBeBatch } from './batches';
export {
  applyChange,
  applyEdits,
  canApply,
  diffDocs,
  ROOT,
  type Change,
  type Doc,
  type Edit,
  type RecordRef,
} from './change';
export { EditQueue, type Landed } from './editQueue';
export { fitsSchema } from './fits';
export { sectionOf, type RecordFormat } from './format';
export { describeStep, type Direction } from './history';
export {
  isObject,
  own,
  sameValue,
  valueAt,
  withValueAt,
  type Json,
  type JsonObject,
  type Path,
} from './json';
export { locate } from './locate';
export { ParsedText, type Validator } from './parsedText';
export { sourceOf, type Piece } from './pieces';
export type { Location, Problem } from './problem';
export { readJson } from './readJson';
export { RecordText } from './recordText';
export { bracketPairs } from './recovery/extent';
export type { Part } from './references';
export { Replica } from './replica';
export { childSchema, Choice, Id, walkSchema, withDefaults, withoutDefaults } from './schema';
export { Table } from './table';
export { readRecordText, schemaProblems } from './validate';
export { decodeChange, encodeChange, withoutBefore } from './wire';
export { writeDocument } from './writeDocument';
export { writeRecord } from './writeRecord';
