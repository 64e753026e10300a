import { signal } from '@preact/signals';
import { getViewportForBounds, type useReactFlow, type useReactFlowStoreApi } from '@xyflow/react';
import { placedItems } from '../../../src/core/edit/nodes';
import type { Camera, NodeEditor } from '../editor';
import { boundsOf } from './geometry';

export const [MIN_ZOOM, MAX_ZOOM] = [0.1, 2];

type Flow = ReturnType<typeof useReactFlow>;
type FlowStores = ReturnType<typeof useReactFlowStoreApi>;

export function cameraOf(
  editor: NodeEditor,
  flow: Flow,
  { optionsStore, viewportStore }: FlowStores,
): Camera {
  const viewport = signal(flow.getViewport());
  viewportStore.subscribe(({ transform }, before) => {
    const [x, y, zoom] = transform;
    if (transform !== before.transform) viewport.value = { x, y, zoom };
  });
  const frame = (): DOMRect => optionsStore.getState().domNode!.getBoundingClientRect();
  let pointer: PointerEvent | undefined;
  for (const type of ['pointermove', 'pointerdown'] as const) {
    // The place for a menu's action is where the menu was opened.
    const follow = (event: PointerEvent): void => {
      const target = event.target as Element;
      if (!target.closest('.menu-layer'))
        pointer = target.closest('.react-flow') ? event : undefined;
    };
    document.addEventListener(type, follow, true);
  }
  document.documentElement.addEventListener('pointerleave', () => (pointer = undefined));
  return {
    viewport,
    setViewport: (wanted) => void flow.setViewport(wanted),
    frame(items) {
      const framed = items.length > 0 ? items : placedItems(editor.doc);
      const { width, height } = frame();
      if (framed.length === 0 || width === 0) return;
      const bounds = boundsOf(editor.doc, framed);
      void flow.setViewport(getViewportForBounds(bounds, width, height, MIN_ZOOM, 1, '44px'));
    },
    pointer() {
      const { left, top, width, height } = frame();
      const { clientX = left + width / 3, clientY = top + height / 3 } = pointer ?? {};
      const { x, y } = flow.screenToFlowPosition({ x: clientX, y: clientY }, { snapToGrid: true });
      return [x, y];
    },
    toScreen([x, y]) {
      const place = flow.flowToScreenPosition({ x, y });
      return [place.x, place.y];
    },
  };
}
