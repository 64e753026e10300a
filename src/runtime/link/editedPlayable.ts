import { levelFormat } from '../../core/model/level';
import { applyChange, decodeChange } from '../../core/records';
import type { Playable } from '../loadedTypes';

/** A file of its own, so that a game that never links does not load the level's format. */
export const editedPlayable = (playable: Playable, change: string): Playable => ({
  ...playable,
  level: applyChange(playable.level, decodeChange(levelFormat, change)),
});
