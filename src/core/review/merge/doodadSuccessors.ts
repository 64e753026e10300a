import type { Doodad } from '../../model/doodads/cell';
import { fillOf, identityOf, wasMoved } from '../../model/doodads/identity';
import type { CellChange } from './doodadBags';
import { groupedBy } from './sides';

/** What a doodad became on one side. */
export interface Successor {
  readonly doodad: Doodad;
  /**
   * Absent for a match by identity. For a match by look, the probability that it is a coincidence.
   */
  readonly chance?: number;
}

/** Beyond this many pairs of look-alikes, they are paired in their order and not by distance. */
const MAX_PAIRS = 100_000;
/** How far one that shares only a part of its look may have been moved, in metres. */
const NEAR = 16;

const lookOf = ({ kind, yaw, scale, pitch, roll }: Doodad): string =>
  `${yaw} ${scale} ${pitch} ${roll} ${kind}`;
const kindOf = ({ kind }: Doodad): string => kind;
const distance = (a: Doodad, b: Doodad): number => Math.hypot(a.x - b.x, a.z - b.z);

/** Moved, and also turned or scaled: it is near, and still has some value that is not a default. */
const isPartlyAlike = (a: Doodad, b: Doodad): boolean =>
  distance(a, b) <= NEAR &&
  ((a.yaw === b.yaw && a.yaw !== 0) ||
    (a.scale === b.scale && a.scale !== 1) ||
    (a.pitch === b.pitch && a.roll === b.roll && (a.pitch !== 0 || a.roll !== 0)));

type Pair = readonly [old: Doodad, current: Doodad];

/**
 * Pairs what one side removed with what it added. The editor gives a moved doodad an identity, but
 * one that was moved in the text has none, and is recognised by its look.
 */
export function findSuccessors({ added, removed }: CellChange): Map<Doodad, Successor> {
  const [olds, news] = [new Set(removed), new Set(added)];
  const pairBy = (keyOf: (doodad: Doodad) => string, fits: (...pair: Pair) => boolean): Pair[] => {
    const candidates = groupedBy(news, keyOf);
    return [...groupedBy(olds, keyOf)]
      .flatMap(([key, group]) => nearestFirst(group, candidates.get(key) ?? [], fits))
      .filter(([old, current]) => olds.has(old) && news.delete(current) && olds.delete(old));
  };

  // Replacing or renaming a kind leaves a doodad in its fill. Nothing puts one into a fill.
  const keepsFill = (old: Doodad, current: Doodad): boolean =>
    !fillOf(current) || fillOf(current) === fillOf(old);
  const known = [
    ...pairBy((doodad) => identityOf(doodad) + doodad.kind, keepsFill),
    ...pairBy(identityOf, keepsFill),
  ];
  for (const doodad of news) if (fillOf(doodad)) news.delete(doodad);
  // An identity that matched nothing is of a doodad that was painted on this side and then moved.
  const isUnnamed = (_: Doodad, current: Doodad): boolean => !wasMoved(current);
  const alike = pairBy(lookOf, isUnnamed);
  const partlyAlike = pairBy(kindOf, (...pair) => isUnnamed(...pair) && isPartlyAlike(...pair));

  const chances = new Map(
    [...groupedBy(news, kindOf)].map(([kind, painted]) => [kind, chanceOfTwin(painted)]),
  );
  const chanceFor = ({ kind }: Doodad): number => chances.get(kind) ?? 0;
  return new Map<Doodad, Successor>([
    ...known.map(([old, doodad]) => [old, { doodad }] as const),
    ...alike.map(([old, doodad]) => [old, { doodad, chance: chanceFor(old) }] as const),
    // Among painted doodads, a partial likeness says nothing.
    ...partlyAlike
      .filter(([old]) => chanceFor(old) === 0)
      .map(([old, doodad]) => [old, { doodad, chance: 0 }] as const),
  ]);
}

function nearestFirst(
  olds: readonly Doodad[],
  news: readonly Doodad[],
  fits: (...pair: Pair) => boolean,
): Pair[] {
  const pairs =
    olds.length * news.length > MAX_PAIRS
      ? olds.slice(0, news.length).map((old, index): Pair => [old, news[index]])
      : olds.flatMap((old) => news.map((current): Pair => [old, current]));
  return pairs.filter((pair) => fits(...pair)).sort((a, b) => distance(...a) - distance(...b));
}

/**
 * The probability that one of these doodads has a given look by chance, from how much their looks
 * vary.
 */
function chanceOfTwin(painted: readonly Doodad[]): number {
  const looks = (['yaw', 'scale', 'pitch', 'roll'] as const).reduce(
    (product, field) => product * new Set(painted.map((doodad) => doodad[field])).size,
    1,
  );
  return Math.min(1, painted.length / looks);
}
