import { InputError } from '../../base/errors';
import { newId } from '../../base/ids';
import type { Level } from '../../model/level/level';
import type { ProjectConfig } from '../../model/config/config';
import { diffDocs, type Change } from '../../records/change';
import { count } from '../../base/words';
import {
  graphsHolding,
  neighboursOf,
  successorsOf,
  withNeighbours,
  type Link,
} from '../../scene/graphs/graphs';
import {
  halfwayAlong,
  insertNode,
  linkNodes,
  linksAmong,
  reverseLinks,
  unlink,
} from './operations';

/** An edit of the selected nodes, which come in the order they were chosen. It throws if it has nothing to do. */
export type SelectionEdit = (
  level: Level,
  config: ProjectConfig,
  ids: readonly string[],
) => { change: Change; select?: readonly string[] };

function some<T>(items: readonly T[], hints: string): readonly T[] {
  if (items.length === 0) throw new InputError(hints);
  return items;
}

function linkAll(
  level: Level,
  config: ProjectConfig,
  label: string,
  links: readonly Link[],
): Change {
  return diffDocs(
    label,
    level,
    links.reduce((draft, link) => linkNodes(draft, config, link), level),
  );
}

/** Links each node to the next. */
export const linkSelected: SelectionEdit = (level, config, ids) => {
  const pairs = some(
    ids.slice(1).map((to, i): Link => [ids[i], to]),
    'Select two or more nodes, in the order to link them.',
  );
  const missing = some(
    pairs.filter(([from, to]) => !neighboursOf(level.graphNodes, from).includes(to)),
    'These nodes are linked already.',
  );
  return { change: linkAll(level, config, `Link ${count(missing.length + 1, 'node')}`, missing) };
};

/** Links the last node of each chain to its first. */
export const closeSelected: SelectionEdit = (level, config, ids) => {
  const closing = graphsHolding(level, ids).flatMap(({ nodes }): Link[] => {
    const ends = nodes.filter((id) => neighboursOf(level.graphNodes, id).length === 1);
    if (ends.length !== 2 || nodes.length < 3) return [];
    const [a, b] = ends;
    return [successorsOf(level.graphNodes, a).length === 0 ? [a, b] : [b, a]];
  });
  const links = some(
    closing,
    'Select a node of a chain that has two ends and three or more nodes.',
  );
  return { change: linkAll(level, config, 'Close loop', links) };
};

/** Splits the links between the nodes or, for a single node, those that leave it. */
export const insertInSelected: SelectionEdit = (level, config, ids) => {
  const links = some(
    ids.length === 1
      ? successorsOf(level.graphNodes, ids[0]).map((to): Link => [ids[0], to])
      : linksAmong(level, ids),
    'Select the two nodes of a link.',
  );
  const select = links.map(newId);
  const after = links.reduce(
    (draft, link, i) =>
      insertNode(draft, config, link, select[i], halfwayAlong(level, config, link)),
    level,
  );
  return { change: diffDocs(`Insert ${count(links.length, 'node')}`, level, after), select };
};

/** Removes the links between the nodes or, for a single node, all of its own. */
export const unlinkSelected: SelectionEdit = (level, config, ids) => {
  const links = some(
    ids.length === 1
      ? linksAmong(level, [...withNeighbours(level.graphNodes, ids)]).filter((link) =>
          link.includes(ids[0]),
        )
      : linksAmong(level, ids),
    'Select nodes that are linked.',
  );
  return {
    change: diffDocs(`Remove ${count(links.length, 'link')}`, level, unlink(level, links, config)),
  };
};

/** Turns round the links between the nodes or, for a single node, its whole graph. */
export const reverseSelected: SelectionEdit = (level, config, ids) => {
  const links = some(
    ids.length === 1 ? graphsHolding(level, ids)[0].links : linksAmong(level, ids),
    'Select nodes that are linked.',
  );
  const label = `Reverse ${count(links.length, 'link')}`;
  return { change: diffDocs(label, level, reverseLinks(level, links, config)) };
};
