import type { Vec3 } from '../../base/math/transform';

/** Starts a sound, or stops its `source` if there is no `file`. */
export interface SoundCue {
  readonly kind: 'sound';
  /** The entity that it moves along with. Empty for a sound that is heard everywhere. */
  readonly entity: string;
  /** Relative to the entity. */
  readonly offset?: Vec3;
  /** A sound replaces the last one from the same source. */
  readonly source?: string;
  readonly file?: string;
  readonly volume: number;
  readonly range: number;
  readonly loop: boolean;
  /** It only changes the volume and range of what the source is playing. */
  readonly adjusts?: boolean;
}

/** Plays a clip in place of standing and walking. An empty `clip` goes back to those. */
export interface ClipCue {
  readonly kind: 'clip';
  readonly entity: string;
  readonly clip: string;
  readonly mode: 'once' | 'loop' | 'hold';
}

/** Something for whoever shows the game to play. The game itself does not depend on it. */
export type Cue = SoundCue | ClipCue;
