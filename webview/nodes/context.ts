import { useComputed } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import { sameValue } from '../../src/core/records';
import type { NodeEditor } from './editor';
import type { Contribution } from './feature';

export interface Editing {
  readonly editor: NodeEditor;
  readonly contributions: readonly Contribution[];
}

export const EditingContext = createContext<Editing>(undefined!);
export const useEditing = (): Editing => useContext(EditingContext);

/** Plain data worked out from signals. The component renders again only if it comes out different. */
export function useData<T>(compute: () => T): T {
  const last = useRef<T | undefined>(undefined);
  return useComputed(() => {
    const next = compute();
    return sameValue(next, last.current) ? last.current! : (last.current = next);
  }).value;
}
