// Every thing has one layer key: its layer's id or, without a layer, a key for its kind.
import { layerOfDoodadKind } from '../../model/level/layerMembers';
import type { Level } from '../../model/level/level';
import { countDoodads } from '../../scene/doodads/doodads';
import { graphsOf } from '../../scene/graphs/graphs';
import { broadly, THING_TABLES, thingsOf } from '../selection/selection';
import { storedThing, tableOf, thingOf, type Thing } from '../things/things';
import { layerOfThing } from './membership';

/** For the things of a table that are in no layer. No id has a colon. */
export const unlayeredKey = (table: string): string => `:${table}`;

export const layerKeyOfKind = (layers: Level['editorLayers'], kind: string): string =>
  layerOfDoodadKind(layers, kind) ?? unlayeredKey('doodads');

export const layerKeyOf = (level: Level, thing: Thing): string =>
  layerOfThing(level, thing) ?? unlayeredKey(tableOf(storedThing(thing)));

/** How many things of each table. A graph counts as one, and so does a prefab instance. */
export type LayerCounts = Partial<Record<string, number>>;

/** By layer key. One that holds nothing is absent. */
export function countByLayer(level: Level): Map<string, LayerCounts> {
  const counts = new Map<string, LayerCounts>();
  const add = (key: string, table: string, amount: number): void => {
    if (!counts.has(key)) counts.set(key, {});
    counts.get(key)![table] = (counts.get(key)![table] ?? 0) + amount;
  };
  const addRecord = (table: string, id: string): void => {
    const thing = thingOf(table, id);
    if (storedThing(thing) === thing) add(layerKeyOf(level, thing), table, 1);
  };
  for (const [id] of level.entities) addRecord('entities', id);
  for (const { nodes } of graphsOf(level)) addRecord('graphNodes', nodes[0]);
  for (const [kind, amount] of countDoodads(level))
    add(layerKeyOfKind(level.editorLayers, kind), 'doodads', amount);
  for (const [id] of level.pinnedNotes) addRecord('pinnedNotes', id);
  return counts;
}

/** What selecting a layer takes. As with a box, that is its doodads only if it holds nothing else. */
export const thingsInLayer = (level: Level, key: string): Thing[] =>
  broadly(THING_TABLES, (table) =>
    thingsOf(level, table).filter(
      (thing) => storedThing(thing) === thing && layerKeyOf(level, thing) === key,
    ),
  );
