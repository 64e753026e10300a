import { inFile, InputError } from '../../base/errors';
import { levelFormat } from '../../model/level/level';
import { scriptFormat } from '../../model/nodes/nodeDoc';
import { formatOfFile } from '../../model/documents/recordFormats';
import { ROOT, type Doc } from '../../records/change';
import type { RecordFormat } from '../../records/format';
import { isObject } from '../../records/json';
import type { Piece } from '../../records/pieces';
import type { RecordText } from '../../records/recordText';
import { readRecordText } from '../../records/validate';
import type { Origin } from '../../records/writeDocument';

/** One version of a file. The name is for messages and, if it has one of our suffixes, the format. */
export interface NamedText {
  readonly name: string;
  /** Absent for a version in which there is no such file. */
  readonly text?: string;
}

/** A document with the text that it was read from. */
export interface ReadVersion extends Origin {
  readonly doc: Doc;
  readonly lineEnd: string;
}

export interface ReadVersions {
  readonly format: RecordFormat;
  readonly versions: readonly ReadVersion[];
}

/** Reads versions of one file. They share the records that they have in common, parsed once. */
export function readVersions(texts: readonly NamedText[], path = ''): ReadVersions {
  const named = [
    ...new Set(
      [path, ...texts.map(({ name }) => name)].flatMap((name) => formatOfFile(name) ?? []),
    ),
  ];
  if (named.length > 1)
    throw new InputError(`A ${named[0].name} and a ${named[1].name} cannot be compared.`);
  const read = readAs(named[0] ?? levelFormat, texts);
  // Git hands a driver its files under temporary names. A script's format also holds a generator.
  const docs = read.versions.map(({ doc }) => doc);
  const isGraph = named.length === 0 && docs.some(hasGraphKeys) && !docs.some(hasLevelRecords);
  return isGraph ? readAs(scriptFormat, texts) : read;
}

const hasGraphKeys = (level: Doc): boolean =>
  [...level[ROOT]].some(([key, value]) => scriptFormat.sections.has(key) && isObject(value));

const hasLevelRecords = (level: Doc): boolean =>
  [...levelFormat.sections.keys()].some(
    (key) => !scriptFormat.sections.has(key) && (level[key]?.size > 0 || level[ROOT].has(key)),
  );

function readAs(format: RecordFormat, texts: readonly NamedText[]): ReadVersions {
  const records = readRecordText(format, '');
  const versions = texts.map(({ name, text = `{"format": ${format.version}}` }) => {
    records.setText(text);
    inFile(name, () => records.assertSound());
    // An older format is merged as the text that it migrates to.
    if (records.doc !== records.parsed.doc) records.setText(records.soundText);
    return keep(records);
  });
  return { format, versions };
}

/** What the reader holds now, which the next text will replace. */
function keep({ doc, parsed }: RecordText): ReadVersion {
  const all = [...parsed.pieces.all];
  const keyed = new Map(Object.keys(doc).map((table) => [table, new Map<string, Piece>()]));
  const closers = new Map<string, Piece>();
  for (const piece of all) {
    if (piece.kind === 'close') closers.set(piece.id, piece);
    else if (piece.kind === 'record' || piece.kind === 'open')
      keyed.get(piece.table)!.set(piece.id, piece);
  }
  return {
    doc,
    lineEnd: parsed.lineEnd,
    pieces: { all },
    find: (table, id) => keyed.get(table)?.get(id),
    closerOf: (table) => closers.get(table),
  };
}
