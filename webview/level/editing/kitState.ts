import { signal } from '@preact/signals';
import { memoized, type Vec3 } from '../../../src/core/base';
import { KitOptions } from '../../../src/core/edit/kits';
import type { Thing } from '../../../src/core/edit/things';
import { withDefaults } from '../../../src/core/records';
import { remembered } from '../../shell/view';
import type { LevelEditor } from '../editor';

/** What the building aids share. None of it is in the file. */
export const kitOf = memoized((_: LevelEditor) => ({
  options: remembered('kitOptions', withDefaults(KitOptions, {} as KitOptions)),
  /** The height of the level plane that things are placed on, or `null` for the ground. */
  gridHeight: remembered<number | null>('gridHeight', null),
  /** The height above which nothing is drawn or picked. */
  cut: remembered<number | null>('sectionCut', null),
  /** Whether V is held. */
  byVertex: signal(false),
  /** Where what is being placed or dragged has snapped. */
  joint: signal<Vec3 | undefined>(undefined),
  /** The latest copies, and the middle of what they were made from. */
  lastCopy: signal<{ readonly things: readonly Thing[]; readonly from: Vec3 } | undefined>(
    undefined,
  ),
}));
