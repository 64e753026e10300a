import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { actions } from '../../src/core/edit/actions';
import { capitalised } from '../../src/core/base';
import { IconButton } from '../controls/Button';
import { Empty } from '../controls/Section';
import { TextField } from '../controls/TextField';
import { actionKeys, systemKeys } from './ActionButton';
import { isHandled } from './view';

export interface ControlGroup {
  readonly title: string;
  readonly controls: readonly (readonly [keys: string | undefined, meaning: string])[];
}

const FIELDS: ControlGroup = {
  title: 'Editing',
  controls: [
    ['Ctrl+Z', 'Undo'],
    ['Ctrl+Y', 'Redo'],
    ['Ctrl+S', 'Save'],
    ['2*(3+4)', 'Work out a number'],
    ['+=2', 'Add to each selected value'],
    ['Drag ↔ x y z', 'Change a number'],
  ],
};

function actionGroups(): ControlGroup[] {
  const handled = actions.filter(({ id }) => isHandled(id));
  return [...new Set(handled.map(({ group }) => group))].map((group) => ({
    title: group ?? 'More',
    controls: handled
      .filter((action) => action.group === group)
      .map((action) => [actionKeys(action), action.title]),
  }));
}

interface ControlsSheetProps {
  readonly gestures: readonly ControlGroup[];
  close(): void;
}

/** Every gesture and action of this view. */
export function ControlsSheet({ gestures, close }: ControlsSheetProps): VNode {
  const search = useSignal('');
  useLayoutEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    const keyDown = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' && event.key !== '?') return;
      event.preventDefault();
      event.stopPropagation();
      close();
    };
    window.addEventListener('keydown', keyDown, true);
    return () => {
      window.removeEventListener('keydown', keyDown, true);
      before?.focus();
    };
  }, []);
  const wanted = search.value.trim().toLowerCase();
  const groups = [...gestures, FIELDS, ...actionGroups()]
    .map(({ title, controls }) => ({
      title,
      controls: controls.filter((row) => [title, ...row].join(' ').toLowerCase().includes(wanted)),
    }))
    .filter(({ controls }) => controls.length > 0);
  return (
    <div class="sheet-layer" onClick={(event) => event.target === event.currentTarget && close()}>
      <div class="sheet" role="dialog" aria-label="All controls">
        <header class="row">
          <h2>All controls</h2>
          <TextField
            label="Search the controls"
            placeholder="Search"
            autoFocus
            value={search.value}
            onInput={(text) => (search.value = text)}
          />
          <IconButton icon="close" tooltip="Close (Esc)" onClick={close} />
        </header>
        <div class="scroll">
          <div class="sheet-columns">
            {groups.map(({ title, controls }) => (
              <section>
                <h3>{title}</h3>
                {controls.map(([keys, meaning]) => (
                  <div class="sheet-row">
                    <span>{capitalised(meaning)}</span>
                    {keys && <kbd>{systemKeys(keys)}</kbd>}
                  </div>
                ))}
              </section>
            ))}
          </div>
          <Empty>
            {groups.length === 0 && 'Nothing matches. '}
            Each action is in the Command Palette, and can be rebound in Keyboard Shortcuts.
          </Empty>
        </div>
      </div>
    </div>
  );
}
