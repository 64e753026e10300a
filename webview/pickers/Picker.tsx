import type { ComponentType, VNode } from 'preact';
import { Icon, IconButton } from '../controls/Button';
import type { WidgetProps } from '../controls/Form';
import { openMenu } from '../controls/Menu';
import { shared } from '../controls/values';
import './pickers.css';

interface PickerProps extends WidgetProps {
  /** Such as "an Object". */
  readonly noun: string;
  readonly Picture: ComponentType<{ name: string }>;
  names(): Promise<readonly string[]> | readonly string[];
  isMissing?(name: string): boolean;
  open?(name: string): void;
}

/** Shows what is named with its picture, and chooses another from a list that typing narrows. */
export function Picker(props: PickerProps): VNode {
  const { label, values, onEdit, noun, Picture, names, isMissing, open } = props;
  const name = shared<string>(values.map((value) => value ?? ''));
  const isGone = !!name && isMissing?.(name);
  const choose = (chosen?: string): void => onEdit(() => chosen, 'commit');
  async function showList({ currentTarget }: Event): Promise<void> {
    const items = (await names()).map((each) => ({
      label: each,
      picture: <Picture key={each} name={each} />,
      checked: each === name,
      run: () => choose(each),
    }));
    const none = { label: 'None', icon: 'circle-slash', run: () => choose() };
    const prompt = items.length > 0 ? 'Type to search' : 'The project has none yet';
    openMenu(currentTarget as Element, [[none], items], prompt);
  }
  return (
    <>
      <button
        class={`picker ${isGone ? 'missing' : name ? '' : 'muted'}`}
        aria-label={label}
        aria-haspopup="menu"
        title={isGone ? `The project has no "${name}"` : name || `Choose ${noun}`}
        onClick={showList}
      >
        {name && !isGone && <Picture key={name} name={name} />}
        <span class="grow">{name === '' ? 'None' : (name ?? '—')}</span>
        <Icon name="chevron-down" />
      </button>
      {open && name && !isGone && (
        <IconButton icon="go-to-file" tooltip={`Open ${name}`} onClick={() => open(name)} />
      )}
    </>
  );
}
