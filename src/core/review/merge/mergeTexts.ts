import type { Catalog } from '../../model/catalog/catalog';
import type { Doc } from '../../records/change';
import { sectionOf, type RecordFormat } from '../../records/format';
import { sameValue, toJson } from '../../records/json';
import { sourceOf, type Piece } from '../../records/pieces';
import {
  commentsAt,
  indentOf,
  labelled,
  layOutDocument,
  type Origin,
  type TextSource,
} from '../../records/writeDocument';
import { notesIn, writeRecord } from '../../records/writeRecord';
import { withLineEnd } from '../../base/text';
import type { FileKind } from './links';
import type { Merge } from './merge';
import { runMerge } from './mergeDocs';
import { mergeNotes } from './mergeNotes';
import { readVersions, type NamedText, type ReadVersion } from './readVersions';
import { followingRenames } from './rename';
import { mapThree, mergeLists, SIDES, winnerOf, type Three } from './sides';

export interface MergedText {
  readonly kind: FileKind;
  readonly doc: Doc;
  readonly text: string;
}

/**
 * Merges two versions of a record file, with their comments. Without conflicts, the result is the
 * same whichever side is ours. `path` is the file's real name, if the texts do not carry it.
 */
export function mergeTexts(texts: Three<NamedText>, catalog: Catalog, path?: string): MergedText {
  // The base of a file that both sides added is empty.
  const base = texts.base.text?.trim() ? texts.base : { name: texts.base.name };
  const { format, versions } = readVersions([base, texts.ours, texts.theirs], path);
  const kind = { format, catalog };
  const attempt = (ours: number, theirs: number): { read: Three<ReadVersion>; merge: Merge } => {
    const read = { base: versions[0], ours: versions[ours], theirs: versions[theirs] };
    const docs = mapThree(read, (version) => version.doc);
    return { read, merge: runMerge(kind, docs) };
  };
  // Ties in spelling or order go to the text that sorts first, so the result does not depend on
  // which side is ours.
  const swapped = (texts.ours.text ?? '') > (texts.theirs.text ?? '') ? attempt(2, 1) : undefined;
  const { read, merge } = swapped?.merge.conflicts.length === 0 ? swapped : attempt(1, 2);

  const doc = merge.finish();
  const origins = mapThree(read, (version, name) => followingRenames(version, merge.renames[name]));
  const { lineEnd } = read[winnerOf(mapThree(read, (version) => version.lineEnd))!];
  const text = withLineEnd(layOutDocument(format, doc, mergedTextSource(format, origins)), lineEnd);
  return { kind, doc, text };
}

function mergedTextSource(format: RecordFormat, versions: Three<Origin>): TextSource {
  return {
    comments: (read) => mergeLists(mapThree(versions, read)),
    member(table, id, record) {
      const [ours, theirs] = [versions.ours.find(table, id), versions.theirs.find(table, id)];
      // Most records are copied as they stand, which is what makes merging a large level quick.
      if (ours && ours.text === theirs?.text && canCopy(ours, record))
        return labelled(table, id, sourceOf(ours), commentsAt(ours));

      const pieces = { base: versions.base.find(table, id), ours, theirs };
      const sources = mapThree(pieces, (piece) => piece && sourceOf(piece));
      const comments = mergeLists(mapThree(pieces, commentsAt));
      const winner = winnerOf(sources);
      const source = winner && sources[winner];
      if (source && SIDES.some((side) => sources[side] === source && canCopy(pieces[side], record)))
        return labelled(table, id, source, comments);

      const section = sectionOf(format, table, id);
      const notes = mapThree(sources, (text) => (text ? notesIn(section, text) : undefined));
      const merged = (notes.ours ?? notes.theirs) && mergeNotes(toJson(record), notes);
      return labelled(table, id, writeRecord(section, record, indentOf(table), merged), comments);
    },
  };
}

/** Whether a record's text says the right thing, and is indented as it will be. */
function canCopy(piece: Piece | undefined, record: unknown): boolean {
  if (!piece || !sameValue(piece.reading.value, record)) return false;
  return piece.text.endsWith(`\n${indentOf(piece.table)}`, piece.keyAt);
}
