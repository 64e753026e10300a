import type { Level } from '../../model/level/level';
import { unlink } from '../../edit/graphs/operations';
import { kindOfNode } from '../../model/graphs/graphNode';
import { withNodes, type Link } from '../../scene/graphs/graphs';
import { clashesAt, contest, type Place } from './contest';
import { linksOf } from './links';
import type { Merge } from './merge';
import { mapSides, otherSide, SIDES, type Side } from './sides';

const table = 'graphNodes';

const nextOf = (level: Level, id: string): readonly string[] =>
  level.graphNodes.get(id)?.next ?? [];
const holds = (level: Level, [from, to]: Link): boolean => nextOf(level, from).includes(to);

/** The links that a side added, as far as they lead on from a node. They end at `goal`. */
function addedFrom({ versions }: Merge<Level>, side: Side, start: string, goal: string): Link[] {
  const reached = new Set([start]);
  const links: Link[] = [];
  for (const from of reached) {
    for (const to of nextOf(versions[side], from)) {
      if (holds(versions.base, [from, to])) continue;
      links.push([from, to]);
      if (to !== goal) reached.add(to);
    }
  }
  return links;
}

/** What a side put in place of a link that it removed, and whether that still joins the two ends. */
function replacementOf(
  merge: Merge<Level>,
  side: Side,
  [from, to]: Link,
): { links: Link[]; joins: boolean } {
  const [onward, back] = [addedFrom(merge, side, from, to), addedFrom(merge, side, to, from)];
  const leadsTo = (links: Link[], goal: string): boolean => links.some(([, end]) => end === goal);
  if (leadsTo(onward, to)) return { links: onward, joins: true };
  return leadsTo(back, from) ? { links: back, joins: true } : { links: onward, joins: false };
}

/**
 * Reports each link that both sides removed and replaced differently: split twice, split and cut,
 * or led two ways. Merged as lists, the replacements would make a fork that nobody drew.
 */
export function contestLinks(merge: Merge<Level>): void {
  const { versions } = merge;
  const disputes = merge.edits.theirs
    .filter((edit) => edit.table === table && edit.after && versions.ours[table].has(edit.id))
    .flatMap(({ id }) => nextOf(versions.base, id).map((to): Link => [id, to]))
    .filter((link) => SIDES.every((side) => !holds(versions[side], link)))
    .flatMap((link) => {
      const made = mapSides((side) => replacementOf(merge, side, link));
      const only = mapSides((side) =>
        made[side].links.filter((added) => !holds(versions[otherSide(side)], added)),
      );
      const areBothNew = only.ours.length > 0 && only.theirs.length > 0;
      const isCut =
        made.ours.joins !== made.theirs.joins &&
        only[made.ours.joins ? 'ours' : 'theirs'].length > 0 &&
        SIDES.every((side) => versions[side][table].has(link[1]));
      return areBothNew || isCut ? { link, only } : [];
    });
  if (disputes.length === 0) return;

  const outcomes = mapSides((side) => {
    const other = otherSide(side);
    const links = disputes.flatMap(({ only }) => only[other]);
    return withoutLinks(merge, other, links);
  });
  for (const { link, only } of disputes) {
    const places = [...new Set([...only.ours, ...only.theirs].flat())].map((id): Place => {
      const isInBoth = SIDES.every((side) => outcomes[side][table].has(id));
      return { table, id, path: isInBoth ? ['next'] : [] };
    });
    const clashes = clashesAt(places, outcomes);
    const kind = kindOfNode(versions.base[table].get(link[0])!);
    if (clashes.length > 0)
      contest(
        merge,
        clashes,
        `The ${kind} link from ${link[0]} to ${link[1]} was changed two ways.`,
      );
  }
}

/** The merge without some of a side's new links, and without the new nodes that served only those. */
function withoutLinks(merge: Merge<Level>, side: Side, links: readonly Link[]): Level {
  const level = unlink(
    merge.doc,
    links.filter((link) => holds(merge.doc, link)),
  );
  const used = new Set(
    merge.edits[side]
      .flatMap((edit) => linksOf(merge.kind, edit, level[edit.table as typeof table].get(edit.id)))
      .flatMap((link) => (link.table === table ? link.id : [])),
  );
  const isSpare = (id: string): boolean =>
    !used.has(id) &&
    nextOf(level, id).length === 0 &&
    !merge.versions.base[table].has(id) &&
    !merge.versions[otherSide(side)][table].has(id);
  return withNodes(
    level,
    links
      .flat()
      .filter(isSpare)
      .map((id) => [id, undefined]),
  );
}
