import type { RecordRef } from '../../records/change';
import type { NodeDoc } from '../../model/nodes/nodeDoc';

export type ItemTable = 'nodes' | 'wires' | 'comments';

/** Something on the canvas that can be selected, such as `nodes/gate`. */
export type Item = `${ItemTable}/${string}`;

export type Point = [x: number, y: number];

export const itemOf = (table: ItemTable, id: string): Item => `${table}/${id}`;

export function refOf(item: Item): { table: ItemTable; id: string } {
  const slash = item.indexOf('/');
  return { table: item.slice(0, slash) as ItemTable, id: item.slice(slash + 1) };
}

export const idsIn = (items: readonly Item[], table: ItemTable): string[] =>
  items.map(refOf).flatMap((ref) => (ref.table === table ? ref.id : []));

export function itemExists(doc: NodeDoc, item: Item): boolean {
  const { table, id } = refOf(item);
  return doc[table].has(id);
}

/** The records of a Change that are on the canvas. */
export const itemsOf = (refs: readonly RecordRef[]): Item[] =>
  refs.flatMap(({ table, id }) =>
    table === 'nodes' || table === 'wires' || table === 'comments' ? itemOf(table, id) : [],
  );

/** Every node and comment. */
export const placedItems = (doc: NodeDoc): Item[] =>
  (['comments', 'nodes'] as const).flatMap((table) =>
    doc[table].sorted().map(([id]) => itemOf(table, id)),
  );

export function positionOf(doc: NodeDoc, item: Item): Point {
  const { table, id } = refOf(item);
  return (table === 'wires' ? undefined : doc[table].get(id)?.position) ?? [0, 0];
}

/** Positions are whole pixels. Adding 0 turns -0 into 0. */
export const rounded = ([x, y]: Point): Point => [Math.round(x) + 0, Math.round(y) + 0];
