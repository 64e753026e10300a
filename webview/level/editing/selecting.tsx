import { broadly, ofSameType, thingsOf } from '../../../src/core/edit/selection';
import {
  childrenOfThing,
  kindOf,
  parentOfThing,
  tableOf,
  type Thing,
} from '../../../src/core/edit/things';
import { memoized } from '../../../src/core/base';
import { actionItem } from '../../shell/ActionButton';
import { catalog } from '../../shell/view';
import type { LevelEditor } from '../editor';
import type { Feature } from '../feature';
import { Marquee } from './boxSelect';
import { SelectionHistory } from './selectionHistory';
import { selectMode } from './selectMode';
import { stateOf } from './state';

export const historyOf = memoized((editor: LevelEditor) => new SelectionHistory(editor));

/** The Select tool, and the commands that select. */
export const selecting: Feature = (editor) => {
  const state = stateOf(editor);
  const mode = selectMode(editor, historyOf(editor));

  const everything = (): Thing[] => {
    // With only doodads selected, it is doodads that one is working on.
    const selection = editor.selection.value;
    const numerous = selection.length > 0 && selection.every((each) => kindOf(each).numerous);
    return broadly(
      numerous ? [...new Set(selection.map(tableOf))] : state.pickableTables,
      (table) => state.pickable(thingsOf(editor.level, table)),
    );
  };
  const selectRelatives = (relativesOf: (thing: Thing) => readonly Thing[] | Thing) => (): void => {
    const relatives = editor.selection.value.flatMap(relativesOf);
    if (relatives.length > 0) editor.select(relatives);
  };
  const actions = {
    'select.all': () => editor.select(everything()),
    'select.invert'() {
      const selected = new Set(editor.selection.value);
      editor.select(everything().filter((thing) => !selected.has(thing)));
    },
    'select.sameType'() {
      const { value: selection } = editor.selection;
      const alike = ofSameType(editor.level, catalog.value, selection);
      editor.select([...alike.filter((thing) => state.canPick(thing)), ...selection]);
    },
    'select.parent': selectRelatives((thing) => parentOfThing(editor.level, thing) ?? []),
    'select.children': selectRelatives((thing) => childrenOfThing(editor.level, thing)),
  };

  return {
    modes: [mode],
    actions: {
      ...actions,
      cancel() {
        if (editor.takeover.value) editor.takeover.value.cancel();
        else if (editor.mode.value !== mode.action) editor.mode.value = mode.action;
        else editor.select([]);
      },
    },
    menu: () => [
      {
        label: 'Select',
        icon: 'inspect',
        items: [Object.keys(actions).map((id) => actionItem(id))],
      },
    ],
    Overlay: () => <Marquee canvas={editor.viewport.canvas} />,
  };
};
