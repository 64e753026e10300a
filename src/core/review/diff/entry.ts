import type { CellChange } from '../merge/doodadBags';
import type { FileKind } from '../merge/links';
import type { Doc, Edit } from '../../records/change';

/** Two versions of one file. */
export interface Comparison<D extends Doc = Doc> extends FileKind {
  readonly before: D;
  readonly after: D;
}

export type Verb = 'added' | 'removed' | 'changed';

export const verbOf = ({ before, after }: Pick<Edit, 'before' | 'after'>): Verb =>
  before === undefined ? 'added' : after === undefined ? 'removed' : 'changed';

/** One change as a designer would name it. It can be reverted alone. */
export interface DiffEntry {
  readonly verb: Verb;
  readonly table: string;
  /** The records of that table that it is about. */
  readonly ids: readonly string[];
  readonly text: string;
  /** The figures behind the text. */
  readonly facts?: Readonly<Record<string, unknown>>;
  /** From the newer version without this change, to the newer version. */
  edits(): readonly Edit[];
  /** The doodads that a scatter rule gains and loses by it. */
  grown?(): CellChange;
}

/** Tells entries apart. Two areas of ground may begin in one chunk, and one instance has many parts, so those count too. */
export const keyOfEntry = ({ verb, table, ids, facts }: DiffEntry): string =>
  `${verb} ${table}/${ids[0]} ${String(facts?.centre ?? facts?.part ?? '')}`;

/** An entry for some edits of one table. */
export const entryOf = (
  verb: Verb,
  edits: readonly Edit[],
  text: string,
  facts?: DiffEntry['facts'],
): DiffEntry => ({
  verb,
  table: edits[0].table,
  ids: edits.map(({ id }) => id),
  text,
  facts,
  edits: () => edits,
});
