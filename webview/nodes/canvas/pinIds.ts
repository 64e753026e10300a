import type { Connection, HandleType } from '@xyflow/react';
import { wireBetween, type PinRef, type Wire } from '../../../src/core/model/nodes';
import { refOf, type Item } from '../../../src/core/edit/nodes';

/** The canvas puts a handle's id into a CSS selector as it is, and takes an empty one for none. */
export const handleIdOf = (name: string): string =>
  `:${encodeURIComponent(name.replace(/\p{Cs}/gu, '?'))}`;

export const pinOfHandle = (handle: {
  nodeId: string;
  id?: string | null;
  type: HandleType;
}): PinRef => ({
  node: refOf(handle.nodeId as Item).id,
  side: handle.type === 'source' ? 'outputs' : 'inputs',
  name: decodeURIComponent(handle.id!.slice(1)),
});

export const wireOfConnection = ({
  source,
  sourceHandle,
  target,
  targetHandle,
}: Pick<Connection, 'source' | 'target'> & Partial<Connection>): Wire =>
  wireBetween(
    pinOfHandle({ nodeId: source, id: sourceHandle, type: 'source' }),
    pinOfHandle({ nodeId: target, id: targetHandle, type: 'target' }),
  );
