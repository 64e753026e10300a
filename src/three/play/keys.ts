import { RADIANS } from '../../core/base';
import type { Intent } from '../../runtime/play';

/** Short enough to read in a recording, which must hold the very numbers that were played. */
const rounded = (value: number): number => Math.round(value * 1000) / 1000;

/** Reads the keyboard during play. */
export class Keys {
  private readonly held = new Set<string>();
  private readonly listening = new AbortController();
  /** A tap that began and ended between two ticks still counts for one. */
  private readonly tapped = new Set<string>();

  /** A key that `takes` accepts goes no further in the page. */
  constructor(private readonly takes: (event: KeyboardEvent) => boolean) {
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
    const { type, code, repeat } = event;
    if (type === 'keyup') return void this.held.delete(code);
    if (!this.takes(event)) return;
    event.preventDefault();
    event.stopPropagation();
    this.held.add(code);
    if (!repeat) this.tapped.add(code);
  }
}
