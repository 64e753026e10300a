import type { VNode } from 'preact';
import { actionOf, keysOf, labelOn, type Action } from '../../src/core/edit/actions';
import { IconButton } from '../controls/Button';
import type { MenuItem } from '../controls/Menu';
import { thisKeyboard } from '../controls/keyboard';
import { act } from './view';

/** Keys as this system's keyboard names them. */
export const systemKeys = (keys: string): string => labelOn(thisKeyboard(), keys);

export const actionKeys = (action: Action): string | undefined => keysOf(action, thisKeyboard());

/** An action's title, or other words for it, and its key. */
export function actionTooltip(id: string, words = actionOf(id).title): string {
  const keys = actionKeys(actionOf(id));
  return keys ? `${words} (${keys})` : words;
}

/** A menu's row for an action, with its title, icon and key. */
export function actionItem(id: string, changes: Partial<MenuItem> = {}): MenuItem {
  const action = actionOf(id);
  const { title, icon } = action;
  return { label: title, icon, keys: actionKeys(action), run: () => act(id), ...changes };
}

/** A toolbar button for an action, with its title and key as the tooltip. */
export function ActionButton({
  id,
  ...rest
}: {
  id: string;
  pressed?: boolean;
  disabled?: boolean;
  icon?: string;
  label?: string;
}): VNode {
  return (
    <IconButton
      icon={actionOf(id).icon!}
      {...rest}
      tooltip={actionTooltip(id)}
      name={id}
      onClick={() => act(id)}
    />
  );
}
