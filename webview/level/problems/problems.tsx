import { count } from '../../../src/core/base';
import { instancesOfThing } from '../../../src/core/edit/selection';
import { ActionButton, actionItem } from '../../shell/ActionButton';
import { host } from '../../shell/host';
import { isDrawerOpen, openDrawer, setOpen } from '../../shell/layout';
import type { Feature } from '../feature';
import { Marks } from './Marks';
import { ProblemsDrawer, SelectionProblems } from './ProblemLists';
import { Problems } from './state';
import './problems.css';

const TITLE = 'Problems';

export const problems: Feature = (editor) => {
  const state = new Problems(editor);
  const { layout } = editor;
  const isShown = (): boolean => isDrawerOpen(layout, TITLE);
  function showInText(): void {
    const thing = editor.selection.value.at(-1);
    if (thing) host.tell('showThingInText', instancesOfThing(thing)[0] ?? thing);
    else host.tell('showText');
  }

  return {
    actions: {
      'problems.toggle': () =>
        isShown() ? setOpen(layout.bottom, false) : openDrawer(layout, TITLE),
      'problems.marks': () => (state.areMarked.value = !state.areMarked.value),
      'problems.next': () => (openDrawer(layout, TITLE), state.goToNext()),
      showInText,
    },
    menu: () => (editor.selection.value.length > 0 ? [actionItem('showInText')] : []),
    drawers: [
      {
        title: TITLE,
        badge: () => state.total.value,
        View: () => <ProblemsDrawer state={state} />,
      },
    ],
    SelectionNotes: () => <SelectionProblems state={state} />,
    Overlay: () =>
      state.areMarked.value && !editor.takeover.value?.exclusive ? <Marks state={state} /> : null,
    Status: () => {
      const total = state.total.value;
      const worst = state.list.value?.errors ? 'error' : total > 0 ? 'warning' : 'pass';
      return (
        <div
          class={`toolbar-group problem-count worst-${worst}`}
          aria-label={count(total, 'problem')}
        >
          <ActionButton
            id="problems.toggle"
            icon={worst}
            label={String(total)}
            pressed={isShown()}
          />
        </div>
      );
    },
  };
};
