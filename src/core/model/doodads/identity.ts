import type { Doodad } from './cell';

// A doodad is known by the spot where it was first placed. One that has left that spot names it,
// as `@x,z`, where a filled one names its fill. Two branches that move one doodad write the same name.

const spotOf = ({ x, z }: Doodad): string => `@${x},${z}`;

export const wasMoved = ({ source }: Doodad): boolean => source.startsWith('@');

/** The same before and after any edit by hand. */
export const identityOf = (doodad: Doodad): string =>
  wasMoved(doodad) ? doodad.source : spotOf(doodad);

/** The doodad group whose fill placed it, or empty. */
export const fillOf = (doodad: Doodad): string => (wasMoved(doodad) ? '' : doodad.source);

/** `edited` as it is stored: it keeps the identity of `original`, and no fill owns it any more. */
export function editedByHand(original: Doodad, edited: Doodad): Doodad {
  const identity = identityOf(original);
  return { ...edited, source: identity === spotOf(edited) ? '' : identity };
}
