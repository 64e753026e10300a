import { scaled, subtract } from '../../../src/core/base';
import { duplicateBy, middleOf } from '../../../src/core/edit/kits';
import type { Thing } from '../../../src/core/edit/things';
import { catalog } from '../../shell/view';
import { commitInsertion, screenAxis } from './commands';
import type { LevelEditor } from '../editor';
import { kitOf } from './kitState';

/** Copies things one grid step aside or, if they are the latest copies, as far again as those went. */
export function duplicateAgain(editor: LevelEditor, things: readonly Thing[]): void {
  const { lastCopy } = kitOf(editor);
  const [last, from, chosen] = [lastCopy.value, middleOf(editor.level, things), new Set(things)];
  const repeats =
    last?.things.length === chosen.size && last.things.every((each) => chosen.has(each));
  const travelled = repeats ? subtract(from, last.from) : undefined;
  const offset =
    travelled && Math.hypot(...travelled) > 1e-3
      ? travelled
      : scaled(screenAxis(editor, 'right'), editor.snapping.value.grid);
  const copies = duplicateBy(editor.level, things, catalog.value, offset);
  commitInsertion(editor, 'Duplicate', copies);
  lastCopy.value = { things: copies.things, from };
}
