import { definedKeys, isObject, sameValue, type Json } from '../../records/json';
import { commentsInside, type Notes } from '../../records/notes';
import { takeNotes } from '../../records/writeRecord';
import { mapThree, mergeLists, winnerOf, type Three } from './sides';

/** The comments and spelling for a merged value, from the three texts that it came from. */
export function mergeNotes(value: Json, notes: Three<Notes | undefined>): Notes {
  const [before, opening, after] = (['before', 'opening', 'after'] as const).map((place) =>
    mergeLists(mapThree(notes, (each) => each?.[place] ?? [])),
  );
  const spells = (each: Notes | undefined): each is Notes =>
    !!each && sameValue(each.value(), value);
  const winner = winnerOf(mapThree(notes, (each) => each?.source));
  const whole = winner && notes[winner];
  if (spells(whole)) return { ...whole, before, after };

  const keys = isObject(value) ? definedKeys(value) : Array.isArray(value) ? [...value.keys()] : [];
  const unused = mapThree(notes, (each) => new Map(each?.children));
  const children = keys.map((key) => {
    const child = (value as Record<string, Json>)[key];
    const found = mapThree(unused, (left, version) =>
      takeNotes(left, key, child, notes[version]?.children.size === keys.length),
    );
    return [key, mergeNotes(child, found)] as const;
  });
  const closing = mapThree(notes, (each, version) =>
    each ? commentsInside({ ...each, opening: [], children: unused[version] }) : [],
  );
  const spellings = [notes.ours, notes.theirs].filter(spells).map(({ source }) => source);
  return {
    source: typeof value === 'object' ? undefined : spellings.sort()[0],
    before,
    opening,
    after,
    closing: mergeLists(closing),
    children: new Map<string | number, Notes>(children),
    value: () => value,
  };
}
