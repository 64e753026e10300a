import { formatOfFile } from '../../core/model/documents';
import { readRecordText, type RecordText } from '../../core/records';
import { conflictsOf } from '../../core/review/merge';
import type { Git } from './git';

export const hasMarkers = ({ problems }: RecordText): boolean =>
  problems[0]?.code === 'conflict-markers';
export const isConflicted = (records: RecordText): boolean =>
  hasMarkers(records) || conflictsOf(records.doc).size > 0;

/** Spares reading the files that cannot have a conflict. */
const SUSPECT = '^<{7}|"conflicts"';

/** The staged levels, scripts and generators below Git's folder that have conflicts, relative to it. */
export async function stagedConflicts(git: Git): Promise<string[]> {
  const listed = async (...args: string[]): Promise<string[]> =>
    String((await git.attempt(...args)).stdout).split('\0');
  const staged = await listed(
    'diff',
    '--cached',
    '--name-only',
    '--relative',
    '-z',
    '--diff-filter=ACMR',
  );
  const found: string[] = [];
  for (const file of staged) {
    const format = formatOfFile(file);
    if (!format) continue;
    const search = await git.attempt('grep', '--cached', '-qE', SUSPECT, '--', `:(literal)${file}`);
    const bytes = search.status === 0 && (await git.show(':0', file));
    if (bytes && isConflicted(readRecordText(format, new TextDecoder().decode(bytes))))
      found.push(file);
  }
  return found;
}
