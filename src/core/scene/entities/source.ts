import { isIdPath, isPieceId, nodeOfPieceId, rootOfIdPath } from '../../base/ids';
import type { RecordRef } from '../../records/change';

/** The stored record behind an id of the scene: the entity itself, its prefab instance, or a piece's node. */
export function sourceOfId(id: string): RecordRef {
  const root = rootOfIdPath(id);
  return isPieceId(root)
    ? { table: 'graphNodes', id: nodeOfPieceId(root) }
    : { table: 'entities', id: root };
}

/** The same, but nothing for an id that is stored itself. */
export const sourceOfDerived = (id: string): RecordRef | undefined =>
  isIdPath(id) || isPieceId(id) ? sourceOfId(id) : undefined;
