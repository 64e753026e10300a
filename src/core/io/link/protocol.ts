// What both ends of the live link agree on, apart from the sections. docs/live-link.md specifies it.
import type { Vec3 } from '../../base/math/transform';
import { fromAxes, pointIn, PRESET_NAMES, type Axes, type Preset } from '../exporting/axes';

export const LINK_VERSION = 1;

/** The environment variables that a launched game gets. */
export const LINK_VARIABLE = 'HILLFORT_LINK';
export const START_VARIABLE = 'HILLFORT_START';

/** What a game asks for, in the query of the link's address. */
export interface LinkOptions {
  readonly preset: Preset;
  /** The sections of `bake --assets`. */
  readonly assets: boolean;
  /** The level's own records, for Hillfort's runtime. */
  readonly play: boolean;
  /** Components only where they have changed. */
  readonly keep?: boolean;
}

/** `undefined` if the preset is unknown. */
export function linkOptionsOf(query: {
  get(name: string): string | null;
}): LinkOptions | undefined {
  const preset = PRESET_NAMES.find((name) => name === (query.get('preset') ?? 'gltf'));
  const [assets, play, keep] = ['assets', 'play', 'keep'].map((name) => query.get(name) === '1');
  return preset && { preset, assets, play, keep };
}

/** Where a linked game's player is. */
export interface LinkedPlayer {
  /** Of its feet. */
  readonly position: Vec3;
  /** The direction that it faces, of any length. */
  readonly forward?: Vec3;
}

/** A camera could not be brought back from farther away. */
const FARTHEST = 1e9;

export const playerMessage = ({ position, forward }: LinkedPlayer): string =>
  ['player', ...position, ...(forward ?? [])].join(' ');

/** In Hillfort's own axes. `undefined` for any other text. */
export function parsePlayerMessage(text: string, axes: Axes): LinkedPlayer | undefined {
  const [word, ...rest] = text.trim().split(/\s+/);
  const values = rest.map(Number);
  const isSound = [3, 6].includes(values.length) && values.every((n) => Math.abs(n) < FARTHEST);
  if (word !== 'player' || !isSound) return undefined;
  const vectorAt = (at: number): Vec3 => pointIn(fromAxes(axes), values.slice(at, at + 3) as Vec3);
  return { position: vectorAt(0), ...(values.length === 6 && { forward: vectorAt(3) }) };
}
