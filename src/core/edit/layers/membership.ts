// Which editor layer a thing is in. Each is in one at most, and a layer that is missing counts as none.
import { isIdPath, isPieceId } from '../../base/ids';
import { memoized } from '../../base/memo';
import { foldName } from '../../base/paths';
import { compareText } from '../../base/text';
import { lineageOf } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import type { RecordRef } from '../../records/change';
import { sourceOfId } from '../../scene/entities/source';
import { graphsHolding } from '../../scene/graphs/graphs';
import { findDoodad } from '../things/doodadThings';
import { idOf, tableOf, type Thing } from '../things/things';

export const layerName = ({ editorLayers }: Level, id: string): string =>
  editorLayers.get(id)?.name || id;

export const layersByName = (level: Level): string[] =>
  Array.from(level.editorLayers, ([id]) => id).sort(
    (a, b) =>
      layerName(level, a).localeCompare(layerName(level, b), 'en', { numeric: true }) ||
      compareText(a, b),
  );

/** A merge may leave a kind in two layers, and then the first by id has it. */
const layersByKind = memoized(
  (layers: Level['editorLayers']) =>
    new Map(
      layers
        .sorted()
        .toReversed()
        .flatMap(([id, { doodads = [] }]) => doodads.map((kind) => [foldName(kind), id] as const)),
    ),
);

export const layerOfDoodadKind = (
  layers: Level['editorLayers'],
  kind: string,
): string | undefined => layersByKind(layers).get(foldName(kind));

const firstLayerOf = (
  level: Level,
  table: 'entities' | 'graphNodes',
  ids: readonly string[],
): string | undefined =>
  ids
    .map((id) => level[table].get(id)?.editorLayer)
    .find((layer) => layer !== undefined && level.editorLayers.has(layer));

/**
 * For an entity, a graph node or a note of the scene. An entity without a layer has its nearest
 * ancestor's, and what a prefab instance or a row holds has the instance's or the row's.
 */
export function layerOfRecord(level: Level, { table, id }: RecordRef): string | undefined {
  if (level.editorLayers.size === 0) return undefined;
  if (isIdPath(id) || isPieceId(id)) return layerOfRecord(level, sourceOfId(id));
  if (table === 'entities') return firstLayerOf(level, table, lineageOf(level, id));
  if (table === 'graphNodes') {
    const [graph] = graphsHolding(level, [id]);
    return graph && layersOfGraphs(level)(graph.nodes);
  }
  const layer = table === 'pinnedNotes' ? level.pinnedNotes.get(id)?.editorLayer : undefined;
  return layer !== undefined && level.editorLayers.has(layer) ? layer : undefined;
}

/** Each piece of a long row asks, so the answer is kept. */
const layersOfGraphs = memoized((level: Level) => {
  const known = new Map<readonly string[], string | undefined>();
  return (nodes: readonly string[]): string | undefined => {
    if (!known.has(nodes)) known.set(nodes, firstLayerOf(level, 'graphNodes', nodes));
    return known.get(nodes);
  };
});

export function layerOfThing(level: Level, thing: Thing): string | undefined {
  const [table, id] = [tableOf(thing), idOf(thing)];
  if (table !== 'doodads') return layerOfRecord(level, { table, id });
  const doodad = findDoodad(level, id);
  return doodad && layerOfDoodadKind(level.editorLayers, doodad.kind);
}
