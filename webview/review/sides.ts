import { signal } from '@preact/signals';
import type { MergeSide, MergeSides } from '../../src/core/protocol';

export const UNNAMED_SIDES: MergeSides = { ours: { name: 'Ours' }, theirs: { name: 'Theirs' } };

/** What the two sides of the conflicts are called. In a rebase or a stash, "ours" is not the user's. */
export const mergeSides = signal(UNNAMED_SIDES);

export const withAuthor = ({ name, author }: MergeSide): string =>
  author ? `${name} (${author})` : name;

export const describeSide = (side: MergeSide): string =>
  side.subject ? `${withAuthor(side)}: ${side.subject}` : withAuthor(side);
