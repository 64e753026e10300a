import { memoized } from '../../base/memo';
import { foldName } from '../../base/paths';
import { compareText } from '../../base/text';
import { withoutDefaults } from '../../records/schema';
import { EditorLayer } from './editorLayers';
import type { Level } from './level';

export const withLayer = (level: Level, id: string, layer: EditorLayer): Level => ({
  ...level,
  editorLayers: level.editorLayers.set(id, withoutDefaults(EditorLayer, layer)),
});

/** The first editor layer that some records name, of those that the level has. */
export const firstLayerOf = (
  level: Level,
  records: readonly ({ readonly editorLayer?: string } | undefined)[],
): string | undefined =>
  records
    .map((record) => record?.editorLayer)
    .find((layer) => layer !== undefined && level.editorLayers.has(layer));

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

export function withKindsInLayer(level: Level, kinds: readonly string[], layer?: string): Level {
  const moved = new Set(kinds.map(foldName));
  return [...level.editorLayers].reduce((draft, [id, { doodads = [], ...rest }]) => {
    const kept = doodads.filter((kind) => !moved.has(foldName(kind)));
    const added = id === layer ? kinds : [];
    return kept.length === doodads.length && added.length === 0
      ? draft
      : withLayer(draft, id, { ...rest, doodads: [...kept, ...added].sort(compareText) });
  }, level);
}
