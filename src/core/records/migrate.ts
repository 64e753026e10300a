import { ROOT, type Doc } from './change';
import { isTable, type RecordFormat } from './format';
import { isObject, type JsonObject } from './json';
import type { ParsedText } from './parsedText';
import { readValue } from './scanner';
import { Table } from './table';
import { writeDocument } from './writeDocument';

/** The text of an older file in the current format. Comments stay with the keys that remain. */
export function migrateText(parsed: ParsedText<Doc>, version: number): string {
  const { format, pieces } = parsed;
  let file = readValue(pieces.join(), pieces.all[0].valueAt, 0).value as JsonObject;
  for (const migrate of format.migrations.slice(version - 1)) file = migrate(file);
  return writeDocument(format, asTables(format, { ...file, format: format.version }), parsed);
}

function asTables(format: RecordFormat, file: JsonObject): Doc {
  const doc: Record<string, Table<unknown>> = { ...format.empty };
  for (const [key, value] of Object.entries(file)) {
    if (isTable(format, key) && isObject(value)) doc[key] = Table.of(Object.entries(value));
    else doc[ROOT] = doc[ROOT].set(key, value);
  }
  return doc;
}
