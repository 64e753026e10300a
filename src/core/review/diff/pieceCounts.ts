import { count } from '../../base/words';
import type { Catalog } from '../../model/catalog/catalog';
import type { Level } from '../../model/level/level';
import { graphsHolding } from '../../scene/graphs/graphs';
import { plannerOf } from '../../scene/pieces/plans';
import { isEmpty, placesIn, postOf } from '../../scene/rows/rowPlan';
import type { Comparison, DiffEntry } from './entry';

type Tally = Record<'piece' | 'post' | 'bridge', number>;

/** What the graphs that hold some nodes make. Nothing is built for it. */
function tallyOf(level: Level, catalog: Catalog, nodes: Iterable<string>): Tally {
  const tally = { piece: 0, post: 0, bridge: 0 };
  for (const graph of graphsHolding(level, nodes)) {
    for (const plan of graph.nodes.map(plannerOf(level, catalog, graph).planOf)) {
      if (plan?.kind === 'bridge') tally.bridge += plan.spans.length;
      if (plan?.kind !== 'row') continue;
      tally.piece += placesIn(plan);
      if (!isEmpty(postOf(plan.style))) tally.post += plan.posts.length;
    }
  }
  return tally;
}

/** Adds "3 more pieces" or "1 fewer bridge" to the first entry about each row and road. */
export function withPieceCounts(
  { before, after, catalog }: Comparison<Level>,
  entries: readonly DiffEntry[],
): DiffEntry[] {
  const told = new Set<string>();
  return entries.map((entry) => {
    if (entry.ids.some((id) => told.has(id))) return entry;
    // Graphs that were split or joined are counted together, so this grows until both versions agree.
    const nodes = new Set(entry.ids);
    for (let size = 0; size < nodes.size;) {
      size = nodes.size;
      for (const graph of [before, after].flatMap((level) => graphsHolding(level, nodes)))
        for (const id of graph.nodes) nodes.add(id);
    }
    for (const id of nodes) told.add(id);
    const [was, now] = [before, after].map((level) => tallyOf(level, catalog, nodes));
    const gains = (Object.keys(now) as (keyof Tally)[])
      .map((noun) => [noun, now[noun] - was[noun]] as const)
      .filter(([, gain]) => gain !== 0);
    if (gains.length === 0) return entry;
    const phrases = gains.map(([noun, gain]) =>
      count(Math.abs(gain), `${gain > 0 ? 'more' : 'fewer'} ${noun}`),
    );
    const facts = { ...entry.facts, gained: Object.fromEntries(gains) };
    return { ...entry, text: [entry.text, ...phrases].join(', '), facts };
  });
}
