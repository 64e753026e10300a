import { levelFormat, type Level } from '../../src/core/model/level/level';
import { writeDocument } from '../../src/core/records/writeDocument';
import { sampleWith } from '../../test/support/files';
import type { LevelView } from '../../test/support/views';
import { Workbench } from '../../test/support/workbench';
import { referenceLevel } from '../reference';

export const WINDOW_SIZE = { width: 1200, height: 700 };

/** The reference level, with groups for the brush and for ground cover to take doodads from. */
export function levelWithGroups(): Level {
  const groups = {
    forest: { members: { birch: 3, pine: 6 } },
    meadow: { members: { grass: 6, flowers: 1 } },
  };
  const level = referenceLevel();
  return { ...level, doodadGroups: level.doodadGroups.with(Object.entries(groups)) };
}

/** Shows a level in a window of its own. Close the window when done. */
export async function viewOf(level: Level, quality: 'low' | 'high'): Promise<LevelView> {
  const file = 'Levels/reference.level.json';
  const window = await Workbench.open(sampleWith({ [file]: writeDocument(levelFormat, level) }), {
    ...WINDOW_SIZE,
    settings: { 'hillfort.quality': quality },
    file,
  });
  return window.levelView();
}
