import { lineageOf } from '../../../../src/core/model/level';
import { describeThings, entityThing } from '../../../../src/core/edit/things';
import { log } from '../../../shell/log';
import type { LevelEditor } from '../../editor';
import { stateOf } from '../state';

/** Hides or locks entities or, if they all are already, stops doing so. */
export function toggleMark(
  editor: LevelEditor,
  mark: 'hidden' | 'locked',
  ids: readonly string[],
): void {
  const { level } = editor;
  const marked = stateOf(editor)[mark];
  const marks = new Set(marked.value);
  const lineages = ids.map((id) => lineageOf(level, id));
  const clears = lineages.every((lineage) => lineage.some((id) => marks.has(id)));
  if (clears) for (const id of lineages.flat()) marks.delete(id);
  marked.value = [...new Set([...marks, ...(clears ? [] : ids)])];
  const verb = { hidden: ['Hide', 'Show'], locked: ['Lock', 'Unlock'] }[mark][Number(clears)];
  const things = ids.map(entityThing);
  log('plain', `${verb} ${describeThings(level, things)}`, () => editor.select(things));
}
