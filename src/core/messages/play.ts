import type { Vec3 } from '../math/transform';
import type { Breakpoints, Stop, Stride, Verdict } from '../playtests/debugging';
import type { Playtest } from '../playtests/playtest';

export interface PlayRequest {
  /** Where the player starts, if not at the player start. */
  readonly start?: Vec3;
  readonly seed?: number;
  /** A play-test to watch, in place of the user's own input. */
  readonly playtest?: Playtest;
  /** Given only under the debugger. */
  readonly breakpoints?: Breakpoints;
}

/** What happens in a level's view while it plays. */
export type PlayNews =
  | { readonly kind: 'output'; readonly text: string; readonly isProblem?: boolean }
  | { readonly kind: 'stopped'; readonly stop: Stop }
  | { readonly kind: 'resumed' }
  | {
      readonly kind: 'wiresFired';
      readonly wires: readonly (readonly [script: string, wire: string])[];
    }
  | { readonly kind: 'judged'; readonly verdict: Verdict }
  | { readonly kind: 'ended' };

export interface PlayHostMethods {
  /** The text of each sound script by its name, unsaved edits included, and why the others are not. */
  scriptsForPlay(): { texts: [string, string][]; problems: string[] };
  hasBreakpoints(): boolean;
  played(news: PlayNews): void;
  /** Asks for a name, and writes a play-test of this level. */
  saveRecording(recording: Omit<Playtest, 'level'>): void;
  /** In a script's view. */
  toggleBreakpoints(nodes: readonly string[]): void;
}

export interface PlayViewMethods {
  play(request: PlayRequest): void;
  steer(order: Stride | 'pause' | 'stop'): void;
  setBreakpoints(breakpoints: Breakpoints): void;
  selectedEntities(): string[];
  /** These three are for a script's view. */
  showBreakpoints(nodes: readonly string[]): void;
  showCurrentNode(node?: string): void;
  showFiredWires(wires: readonly string[]): void;
}
