import { effect, untracked } from '@preact/signals';
import { holesOf } from '../../src/core/scene/holes';
import { raycastGround } from '../../src/core/scene/terrain';
import { trackDrag } from '../controls/drag';
import { isMenuOpen } from '../controls/Menu';
import { Navigation } from '../scene/navigation';
import { lock } from '../shell/view';
import type { LevelEditor, Takeover } from './editor';
import type { Mode } from './feature';
import { isSameSpot, pointerOf, type Pointer } from './pointer';

/** Sends the mouse to the camera, or else to whatever has taken over, or else to the active mode. */
export function routeInput(editor: LevelEditor, activeMode: () => Mode): void {
  const { viewport, store } = editor;
  const { canvas } = viewport;
  const navigation = new Navigation(viewport, (ray) => raycastGround(store.shown.value, ray));
  const receiver = (): Mode | Takeover => editor.takeover.value ?? activeMode();
  // Against the level without its draft, so that a stroke does not climb the hill it is raising.
  const pointer = (event: MouseEvent): Pointer =>
    pointerOf(event, viewport, editor.level, holesOf(editor.resolved.peek()));
  let cancelDrag: (() => void) | undefined;
  let pressed: PointerEvent | undefined;

  canvas.addEventListener('pointerdown', (event) => {
    canvas.focus();
    // Text that is still marked in the console would be what Ctrl+C copies.
    getSelection()?.removeAllRanges();
    pressed = event;
    if (cancelDrag || (!editor.takeover.value?.exclusive && navigation.press(event))) return;
    const gesture = receiver().press(pointer(event));
    if (!gesture) return;
    const finishing = (finish: () => void) => (): void => {
      cancelDrag = undefined;
      finish();
    };
    cancelDrag = trackDrag(event, {
      move: (moved) => gesture.update(pointer(moved)),
      end: finishing(() => gesture.end()),
      cancel: finishing(() => gesture.cancel()),
    });
  });
  canvas.addEventListener('pointermove', (event) => {
    const movesCamera = event.buttons !== 0 && !cancelDrag;
    editor.pointer = pointer(event);
    if (!movesCamera) receiver().hover?.(editor.pointer);
  });
  canvas.addEventListener('pointerleave', () => {
    if (!isMenuOpen()) editor.pointer = undefined;
    receiver().hover?.(undefined);
  });
  canvas.addEventListener('pointerup', (event) => {
    if (event.button !== 2 || !pressed || !isSameSpot(pressed, event)) return;
    if (navigation.hasFlown || editor.takeover.value) return;
    editor.pointer = pointer(event);
    activeMode().aim?.(editor.pointer);
    editor.openMenu(event);
  });
  canvas.addEventListener(
    'wheel',
    (event) => (receiver().wheel?.(event) ? event.preventDefault() : navigation.wheel(event)),
    { passive: false },
  );

  // A drag cannot go on once the level under it has been changed, or locked, from elsewhere.
  for (const trigger of [store.file.doc, lock]) trigger.subscribe(() => cancelDrag?.());
  effect(() => {
    const current = receiver();
    return () => untracked(() => current.hover?.(undefined));
  });
}
