import { withLineEnd } from '../../base/text';
import type { Doc } from '../../records/change';
import { writeDocument } from '../../records/writeDocument';
import type { FileKind } from './links';
import type { ReadVersion } from './readVersions';
import { followingRenames } from './rename';
import { renamesChosen, resolveConflicts, type Choice } from './resolve';

/** Decides some conflicts of a file, which keeps its comments and line ends. */
export function resolveText(
  kind: FileKind,
  file: ReadVersion,
  ids: readonly string[],
  choice: Choice,
): { doc: Doc; text: string } {
  const doc = resolveConflicts(kind, file.doc, ids, choice);
  const origin = followingRenames(file, renamesChosen(file.doc, ids, choice));
  return { doc, text: withLineEnd(writeDocument(kind.format, doc, origin), file.lineEnd) };
}
