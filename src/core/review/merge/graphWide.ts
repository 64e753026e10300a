import type { TSchema } from '@sinclair/typebox';
import { editorLayerField } from '../../model/config/fields';
import { kindOfNode } from '../../model/graphs/graphNode';
import { graphKindOf } from '../../model/graphs/kinds';
import type { Level } from '../../model/level/level';
import { own, sameValue } from '../../records/json';
import { graphsHolding, type Graph } from '../../scene/graphs/graphs';
import { contest } from './contest';
import type { Merge } from './merge';
import { applyPatches } from './patches';
import { mapSides, mapThree, SIDES, type Side } from './sides';

const table = 'graphNodes';

/**
 * Keeps the layer, and the properties marked `graphWide`, the same on all nodes of a graph. A node that
 * one side added takes the value that the other side gave the graph. Any other difference is one conflict.
 */
export function mergeGraphWide(merge: Merge<Level>): void {
  const touched = mapSides((side) =>
    merge.edits[side].flatMap((edit) => (edit.table === table ? edit.id : [])),
  );
  if (touched.ours.length === 0 || touched.theirs.length === 0) return;
  for (const graph of graphsHolding(merge.doc, [...touched.ours, ...touched.theirs].sort())) {
    const { fields } = graphKindOf(merge.kind.catalog.config, graph.kind);
    for (const [name, field] of Object.entries(fields.properties))
      if (field.graphWide) mergeProperty(merge, graph, name, field);
    mergeProperty(merge, graph, 'editorLayer', editorLayerField);
  }
}

function distinct(values: readonly unknown[]): unknown[] {
  return [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
}

function mergeProperty(merge: Merge<Level>, graph: Graph, name: string, field: TSchema): void {
  const { versions } = merge;
  /** As it is written, so `undefined` for the default. */
  const valueOf = (level: Level, id: string): unknown => {
    const value = own(level[table].get(id), name);
    return sameValue(value, field.default) ? undefined : value;
  };
  const nodesIn = (level: Level, ids = graph.nodes): string[] =>
    ids.filter((id) => level[table].has(id) && kindOfNode(level[table].get(id)!) === graph.kind);
  const valuesIn = (level: Level, ids = graph.nodes): unknown[] =>
    distinct(nodesIn(level, ids).map((id) => valueOf(level, id)));

  const nodes = nodesIn(merge.doc);
  const merged = valuesIn(merge.doc);
  const isDisputed = merge.conflicts.some(
    (conflict) =>
      conflict.table === table && conflict.path?.[0] === name && nodes.includes(conflict.id),
  );
  if (merged.length < 2 && !isDisputed) return;
  const disagreesAlready = (level: Level): boolean =>
    graphsHolding(level, nodes).some((own) => valuesIn(level, own.nodes).length > 1);
  if (SIDES.some((side) => disagreesAlready(versions[side]))) return;

  const old = nodesIn(versions.base, nodes);
  const places = nodes.map((id) => ({ table, id, path: [name] }));
  const [was, now] = [valuesIn(versions.base, old), valuesIn(merge.doc, old)];
  if (!isDisputed && was.length === 1 && now.length === 1 && sameSet(merged, [...was, ...now])) {
    const patches = places.map((place) => ({ ...place, theirs: now[0] }));
    merge.doc = applyPatches(merge.kind.format, merge.doc, patches);
    return;
  }

  // Each side's choice is a value that it set or, failing that, one that its nodes have.
  const wanted = mapThree(versions, (level) => {
    const set = nodesIn(level, old).filter(
      (id) => !sameValue(valueOf(level, id), valueOf(versions.base, id)),
    );
    return [...valuesIn(level, set), ...valuesIn(level), ...merged];
  });
  const hasSet = (side: Side): boolean => !was.some((value) => sameValue(value, wanted[side][0]));
  const first = hasSet('theirs') && !hasSet('ours') ? 'theirs' : 'ours';
  const values = mapSides((side) =>
    side === first
      ? wanted[first][0]
      : wanted[side].find((one) => !sameValue(one, wanted[first][0])),
  );
  contest(
    merge,
    places.map((place) => ({ ...place, ...values })),
  );
}

const sameSet = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  [a, b].every((values) => distinct(values).length === distinct([...a, ...b]).length);
