import { lineageOf } from '../../../../src/core/model/level';
import { describeThings, entityThing } from '../../../../src/core/edit/things';
import { log } from '../../../shell/log';
import type { LevelEditor } from '../../editor';
import type { Mark } from '../layerMarks';
import { stateOf } from '../state';

/** Hides or locks entities or, if they all are already, stops doing so. */
export function toggleMark(editor: LevelEditor, mark: Mark, ids: readonly string[]): void {
  const { level } = editor;
  const state = stateOf(editor);
  const things = ids.map(entityThing);
  if (things.every((thing) => state.layers.has(mark, thing))) {
    editor.list.value = 'Layers';
    return log('warning', `The layer of ${describeThings(level, things)} is ${mark}.`);
  }
  const marked = state[mark];
  const marks = new Set(marked.value);
  const lineages = ids.map((id) => lineageOf(level, id));
  const clears = lineages.every((lineage) => lineage.some((id) => marks.has(id)));
  if (clears) for (const id of lineages.flat()) marks.delete(id);
  marked.value = [...new Set([...marks, ...(clears ? [] : ids)])];
  const verb = { hidden: ['Hide', 'Show'], locked: ['Lock', 'Unlock'] }[mark][Number(clears)];
  log('plain', `${verb} ${describeThings(level, things)}`, () => editor.select(things));
}
