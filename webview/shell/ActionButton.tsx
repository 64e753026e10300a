import type { VNode } from 'preact';
import { keyLabel } from '../../src/core/actions/action';
import { actionOf } from '../../src/core/actions/registry';
import { IconButton } from '../controls/Button';
import { act } from './view';

export function actionTooltip(id: string): string {
  const { title, key } = actionOf(id);
  return key ? `${title} (${keyLabel(key)})` : title;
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
