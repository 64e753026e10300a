import type { Span } from '../../base/text';
import { levelFormat, type Level } from '../../model/level/level';
import { NAMED_FILES, pathOfName } from '../../model/references/namedFiles';
import { ROOT, type Doc, type RecordRef } from '../../records/change';
import { own } from '../../records/json';
import { locate } from '../../records/locate';
import type { ParsedText } from '../../records/parsedText';
import type { Location } from '../../records/problem';
import { eventUsesIn, expectedLevelAt, stepAt } from '../context/events';
import type { Scope } from '../context/parts';
import { idsInPath } from './idPaths';
import { namesInRecord, type NameInValue } from './namesInRecord';
import { escapeForJson, JSON_ESCAPES, spanOfSlice, type Reference, type Slice } from './reference';

/** One of the project's JSON files, read as far as it is sound. */
export interface JsonFile extends Scope {
  readonly file: string;
  readonly parsed: ParsedText<Doc>;
  /** The level that its paths start in: itself, or the one that it tests. */
  readonly level?: Level;
}

/** The level that a play-test starts in or, given a step, the last that it expects before that. */
export function testedLevelOf({ doc, catalog }: Scope, step = 0): string | undefined {
  const level = expectedLevelAt(doc, step) ?? doc[ROOT].get('level');
  return typeof level === 'string'
    ? pathOfName(catalog.config, NAMED_FILES.level, level)
    : undefined;
}

function spanAt({ parsed }: JsonFile, at: Location, slice?: Slice): Span {
  const token = locate(parsed, at)!;
  const inner = { offset: token.offset + 1, length: token.length - 2 };
  if (!slice) return inner;
  const piece = parsed.find(at.table, at.id)!;
  const start = inner.offset - parsed.pieces.offsetOf(piece);
  const written = piece.text.slice(start, start + inner.length);
  return spanOfSlice(written, inner.offset, JSON_ESCAPES, slice);
}

export function referenceAt(
  json: JsonFile,
  { table, id }: RecordRef,
  { space, name, owner, defines, path, onKey, slice }: NameInValue,
): Reference {
  const at = { table, id, path, onKey };
  const span = (): Span => spanAt(json, at, slice);
  return { space, name, owner, defines, file: json.file, at, slice, span, escape: escapeForJson };
}

/** An id belongs to the file that it is written in, except that a play-test uses those of its level. */
function ownerOfId(json: JsonFile, table: string, at: Location): string | undefined {
  if (json.kind.name === 'playtest')
    return levelFormat.sections.has(table) ? testedLevelOf(json, stepAt(at)) : undefined;
  return own(json.doc, table) && json.file;
}

/** The references of a file, or of one record of it, that the file can tell by itself. */
export function jsonReferences(json: JsonFile, only?: RecordRef): Reference[] {
  const { kind, doc, file } = json;
  const found: Reference[] = [];
  const read = (ref: RecordRef, record: unknown): void => {
    if (record === undefined) return;
    for (const name of namesInRecord(json, file, ref, record)) {
      const owner = name.owner ?? ownerOfId(json, name.space, { ...ref, path: name.path });
      const isInLaterLevel = json.kind.name === 'playtest' && owner !== testedLevelOf(json);
      for (const each of idsInPath(json.catalog, isInLaterLevel ? undefined : json.level, {
        ...name,
        owner,
      }))
        found.push(referenceAt(json, ref, each));
    }
  };
  if (only) read(only, own(doc, only.table)?.get(only.id));
  else {
    for (const [table, records] of Object.entries(doc))
      for (const [id, record] of records) read({ table, id }, record);
  }
  for (const { name, sends, at } of eventUsesIn(kind, doc)) {
    const defines = !sends && kind.name === 'script';
    found.push(referenceAt(json, at, { space: 'event', name, defines, path: at.path! }));
  }
  return found;
}
