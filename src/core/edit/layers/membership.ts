// Which editor layer a thing is in. Each is in one at most, and a layer that is missing counts as none.
import { compareText } from '../../base/text';
import type { Level } from '../../model/level/level';
import { idOf, kindOf, storedThing, type Thing } from '../things/things';

export const layerName = ({ editorLayers }: Level, id: string): string =>
  editorLayers.get(id)?.name || id;

export const layersByName = (level: Level): string[] =>
  Array.from(level.editorLayers, ([id]) => id).sort(
    (a, b) =>
      layerName(level, a).localeCompare(layerName(level, b), 'en', { numeric: true }) ||
      compareText(a, b),
  );

/** What a prefab instance or a row holds has the instance's or the row's. */
export function layerOfThing(level: Level, thing: Thing): string | undefined {
  if (level.editorLayers.size === 0) return undefined;
  const stored = storedThing(thing);
  return kindOf(stored).layerOf(level, idOf(stored));
}
