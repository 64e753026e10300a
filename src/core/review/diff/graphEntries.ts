import { kindOfNode, type GraphNode } from '../../model/graphs/graphNode';
import { graphsOf } from '../../scene/graphs/graphs';
import type { Level } from '../../model/level/level';
import type { Edit } from '../../records/change';
import { count } from '../../base/words';
import { entryOf, verbOf, type Comparison, type DiffEntry } from './entry';
import { placeText } from './phrases';
import { withPieceCounts } from './pieceCounts';
import { predicateOf, recordEntries } from './recordEntries';

/** Nodes of one graph to which the same thing happened make one entry. */
export function graphEntries(comparison: Comparison<Level>, edits: readonly Edit[]): DiffEntry[] {
  if (edits.length === 0) return [];
  const [graphBefore, graphAfter] = [comparison.before, comparison.after].map(
    (level) => new Map(graphsOf(level).flatMap(({ nodes }) => nodes.map((id) => [id, nodes[0]]))),
  );
  const groups = new Map<string, { predicate: string; members: Edit<GraphNode>[] }>();
  for (const edit of edits as readonly Edit<GraphNode>[]) {
    const verb = verbOf(edit);
    const predicate = verb === 'changed' ? predicateOf(comparison, edit) : ` ${verb}`;
    if (!predicate) continue;
    const key = `${(verb === 'removed' ? graphBefore : graphAfter).get(edit.id)}${predicate}`;
    if (!groups.has(key)) groups.set(key, { predicate, members: [] });
    groups.get(key)!.members.push(edit);
  }
  const entries = [...groups.values()].flatMap(({ predicate, members }) => {
    if (members.length === 1) return recordEntries(comparison, members[0]);
    const nodes = members.map(({ before, after }) => (after ?? before)!);
    const [x, z] = [0, 2].map(
      (axis) =>
        nodes.reduce((sum, { position }) => sum + (position?.[axis] ?? 0), 0) / nodes.length,
    );
    const kind = kindOfNode(nodes[0]);
    const text = `${count(nodes.length, `${kind} node`)} around ${placeText(x, z)}${predicate}`;
    return entryOf(verbOf(members[0]), members, text, { kind, count: nodes.length });
  });
  return withPieceCounts(comparison, entries);
}
