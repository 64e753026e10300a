// What a level holds for its designers alone, and how it is left behind.
import { Table } from '../../records/table';
import type { Level } from './level';

/** Play, the bake, the exports and the live link all take a level through this. */
export const withoutNotes = (level: Level): Level =>
  level.pinnedNotes.size > 0 ? { ...level, pinnedNotes: Table.of() } : level;

export function outOfLayer<T extends { readonly editorLayer?: string }>(record: T): T {
  if (record.editorLayer === undefined) return record;
  const { editorLayer: _, ...rest } = record;
  return rest as T;
}

/** For a level that goes into a game or another level, where its layers mean nothing. */
export const withoutLayers = (level: Level): Level =>
  level.editorLayers.size > 0
    ? {
        ...level,
        editorLayers: Table.of(),
        entities: level.entities.map(outOfLayer),
        graphNodes: level.graphNodes.map(outOfLayer),
      }
    : level;
