// Every thing has one layer key: its layer's id or, without a layer, a key for its kind.
import { isIdPath, isPieceId } from '../../base/ids';
import type { Level } from '../../model/level/level';
import type { RecordRef } from '../../records/change';
import { countDoodads } from '../../scene/doodads/doodads';
import { sourceOfId } from '../../scene/entities/source';
import { graphsOf } from '../../scene/graphs/graphs';
import { broadly, THING_TABLES, thingsOf } from '../selection/selection';
import { findDoodad } from '../things/doodadThings';
import { idOf, tableOf, type Thing } from '../things/things';
import { layerOfDoodadKind, layerOfRecord } from './membership';

/** For the things of a table that are in no layer. No id has a colon. */
export const unlayeredKey = (table: string): string => `:${table}`;

const isDerived = (id: string): boolean => isIdPath(id) || isPieceId(id);

export const layerKeyOfRecord = (level: Level, ref: RecordRef): string =>
  layerOfRecord(level, ref) ?? unlayeredKey((isDerived(ref.id) ? sourceOfId(ref.id) : ref).table);

export const layerKeyOfKind = (layers: Level['editorLayers'], kind: string): string =>
  layerOfDoodadKind(layers, kind) ?? unlayeredKey('doodads');

export const layerKeyOf = (level: Level, thing: Thing): string =>
  tableOf(thing) === 'doodads'
    ? layerKeyOfKind(level.editorLayers, findDoodad(level, idOf(thing))?.kind ?? '')
    : layerKeyOfRecord(level, { table: tableOf(thing), id: idOf(thing) });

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
    if (!isDerived(id)) add(layerKeyOfRecord(level, { table, id }), table, 1);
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
      (thing) =>
        (table === 'doodads' || !isDerived(idOf(thing))) && layerKeyOf(level, thing) === key,
    ),
  );
