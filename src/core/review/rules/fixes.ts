import type { Level } from '../../model/level/level';
import { memoized } from '../../base/memo';
import { applyEdits, type Doc } from '../../records/change';
import { withValueAt, type Json } from '../../records/json';
import type { Location } from '../../records/problem';
import type { Table } from '../../records/table';
import { closest } from '../../base/words';
import type { Finding, Fix } from './rule';

export const withValue = <D extends Doc>(
  doc: D,
  { table, id, path = [] }: Location,
  value: unknown,
): D => applyEdits(doc, [{ table, id, after: withValueAt(doc[table].get(id), path, value) }]);

export const setting = (label: string, at: Location, value: unknown): Fix => ({
  label,
  apply: (doc) => withValue(doc, at, value),
});

export const removing = (label: string, at: Location): Fix => setting(label, at, undefined);

export const changingTo = (token: Json): Fix => ({
  label: `Change to ${JSON.stringify(token)}`,
  token,
});

export const levelFix = (label: string, apply: (level: Level) => Level): Fix => ({ label, apply });

export const idsOf = memoized((table: Table<unknown>): readonly string[] =>
  Array.from(table, ([id]) => id),
);

/** Beyond this many names, only those that start or end like the word are compared with it. */
const FEW_NAMES = 200;

const guessesAmong = memoized((_names: readonly string[]) => new Map<string, string | undefined>());

function guess(word: string, among: readonly string[]): string | undefined {
  const guesses = guessesAmong(among);
  if (!guesses.has(word)) {
    const [head, tail] = [word.slice(0, 3), word.slice(-3)];
    const alike =
      among.length <= FEW_NAMES
        ? among
        : among.filter((name) => name.startsWith(head) || name.endsWith(tail)).slice(0, FEW_NAMES);
    guesses.set(word, closest(word, alike));
  }
  return guesses.get(word);
}

/** The finding with its "Did you mean", which is worked out only for those that are shown. */
export function withGuess(finding: Finding): Finding {
  const { typo, message, fixes = [] } = finding;
  const meant = typo && guess(typo.word, typo.among);
  if (meant === undefined) return finding;
  return {
    ...finding,
    message: `${message} Did you mean "${meant}"?`,
    fixes: [(typo!.fix ?? changingTo)(meant), ...fixes],
  };
}
