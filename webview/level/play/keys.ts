import { playActions } from '../../../src/core/edit/actions';
import { RADIANS } from '../../../src/core/base';
import type { Intent } from '../../../src/runtime/play';
import { log } from '../../shell/log';
import { act } from '../../shell/view';
import { shortcutKey, undoDirectionOf } from '../../controls/keyboard';

/** Short enough to read in a recording, which must hold the very numbers that were played. */
const rounded = (value: number): number => Math.round(value * 1000) / 1000;

/** Reads the keyboard during play, and keeps its keys from the editor's own bindings. */
export class Keys {
  private readonly held = new Set<string>();
  private readonly listening = new AbortController();
  /** A tap that began and ended between two ticks still counts for one. */
  private readonly tapped = new Set<string>();

  constructor() {
    const options = { capture: true, signal: this.listening.signal };
    for (const type of ['keydown', 'keyup'] as const)
      window.addEventListener(type, (event) => this.handle(event), options);
    window.addEventListener('blur', (event) => event.target === window && this.release(), options);
  }

  /** Forward is away from a camera at this yaw. */
  intent(yaw: number): Intent {
    const pressed = (...codes: string[]): number =>
      Number(codes.some((code) => this.held.has(code) || this.tapped.has(code)));
    const right = pressed('KeyD', 'ArrowRight') - pressed('KeyA', 'ArrowLeft');
    const back = pressed('KeyS', 'ArrowDown') - pressed('KeyW', 'ArrowUp');
    const [sin, cos] = [Math.sin, Math.cos].map(
      (of) => of(yaw * RADIANS) / (Math.hypot(right, back) || 1),
    );
    const [jump, run] = [pressed('Space') > 0, pressed('ShiftLeft', 'ShiftRight') > 0];
    const interact = this.tapped.has('KeyE');
    this.tapped.clear();
    return {
      x: rounded(right * cos + back * sin),
      z: rounded(back * cos - right * sin),
      run,
      jump,
      ...(interact && { interact }),
    };
  }

  release(): void {
    this.held.clear();
    this.tapped.clear();
  }

  dispose(): void {
    this.listening.abort();
  }

  private handle(event: KeyboardEvent): void {
    const { type, key, code, ctrlKey, metaKey, altKey, repeat, target } = event;
    if (type === 'keyup') return void this.held.delete(code);
    const typing = target instanceof Element && target.localName.startsWith('vscode-text');
    if (!typing && undoDirectionOf(event)) {
      // Left to VS Code, it would edit the level unseen, behind the game.
      event.preventDefault();
      event.stopPropagation();
      if (!repeat) log('warning', 'Stop playing to undo or redo.');
      return;
    }
    const isForEditor = code === 'Backquote' || /^(Escape|Tab|Enter|F\d+)$/.test(key);
    if (typing || ctrlKey || metaKey || altKey || isForEditor) return;
    event.preventDefault();
    event.stopPropagation();
    this.held.add(code);
    if (!repeat) this.tapped.add(code);
    const action = playActions.find(({ viewKey }) => viewKey === shortcutKey(event));
    if (action && (!repeat || action.id === 'play.step')) void act(action.id);
  }
}
