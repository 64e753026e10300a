import { signal } from '@preact/signals';
import type { Placeable } from '../../../../src/core/edit/prefabs';
import { holesOf } from '../../../../src/core/scene/holes';
import { trackDrag } from '../../../controls/drag';
import { lock } from '../../../shell/view';
import type { LevelEditor } from '../../editor';
import { isSameSpot, pointerOf, type Pointer } from '../../pointer';
import { placerOf } from '../placer';
import { addMember } from '../toolState';

/** An asset on its way, while it is not over the scene, where its ghost stands for it. */
export const carried = signal<
  { readonly ref: Placeable; readonly x: number; readonly y: number } | undefined
>(undefined);
/** The doodad group that it would join. */
export const targetGroup = signal<string | undefined>(undefined);

/**
 * Follows a press on an asset: a click, or a drag into the scene or a doodad group. It is no HTML drag,
 * over which VS Code would lay its own drop target.
 */
export function pressAsset(
  editor: LevelEditor,
  ref: Placeable,
  start: PointerEvent,
  click: () => void,
): void {
  const { viewport } = editor;
  const placer = placerOf(editor);
  let isDrag = false;

  function aim(event: PointerEvent): Pointer | undefined {
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const isOverScene = under === viewport.canvas && !editor.takeover.value && !lock.value;
    const pointer = isOverScene
      ? pointerOf(event, viewport, editor.level, holesOf(editor.resolved.peek()))
      : undefined;
    placer.dragged.value = ref;
    placer.hover(pointer);
    carried.value = placer.spot.value ? undefined : { ref, x: event.clientX, y: event.clientY };
    targetGroup.value =
      ref.kind === 'doodad'
        ? under?.closest<HTMLElement>('[data-group]')?.dataset.group
        : undefined;
    return pointer;
  }

  function stop(): void {
    placer.hover(undefined);
    placer.dragged.value = carried.value = targetGroup.value = undefined;
  }

  trackDrag(start, {
    move(event) {
      if ((isDrag ||= !isSameSpot(start, event))) aim(event);
    },
    end(event) {
      if (!isDrag) return click();
      const pointer = aim(event);
      if (pointer) {
        placer.press(pointer)?.end();
        viewport.canvas.focus();
      } else if (targetGroup.value !== undefined) addMember(editor, ref.name, targetGroup.value);
      stop();
    },
    cancel: stop,
  });
}
