import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { keepKeyInField } from './keyboard';
import type { Editable } from './editable';
import { parseColor } from './parseColor';
import { TextField } from './TextField';
import { Toolkit, type ValueElement } from './toolkit';

export function Checkbox({
  label,
  value,
  onEdit,
  children,
}: Editable<boolean> & { children?: ComponentChildren }): VNode {
  // The toolkit also fires `change` when the value is set from here.
  const changed = ({ currentTarget }: Event): void => {
    const { checked } = currentTarget as HTMLInputElement;
    if (checked !== (value ?? false)) onEdit(checked, 'commit');
  };
  return (
    <Toolkit.Checkbox
      aria-label={label}
      onChange={changed}
      checked={value ?? false}
      indeterminate={value === undefined}
    >
      {children}
    </Toolkit.Checkbox>
  );
}

export interface Option {
  readonly value: string;
  readonly label: string;
}

const MIXED = '\0';

/** `placeholder` shows while there is no value, as for a list of things to add. */
export function Dropdown({
  label,
  value = MIXED,
  options,
  placeholder = '—',
  onEdit,
}: Editable<string> & { options: readonly Option[]; placeholder?: string }): VNode {
  const element = useRef<ValueElement>(null);
  const known = options.some((option) => option.value === value);
  const all = known
    ? options
    : [{ value, label: value === MIXED ? placeholder : value }, ...options];
  // The toolkit learns of its options a moment after they are rendered.
  useEffect(() => void (element.current!.value = value));
  const changed = (): void => {
    const chosen = element.current!.value;
    if (chosen !== value && chosen !== MIXED) onEdit(chosen, 'commit');
    if (value === MIXED && element.current) element.current.value = MIXED;
  };
  return (
    <Toolkit.Dropdown
      ref={element}
      aria-label={label}
      onChange={changed}
      onKeyDown={(event: KeyboardEvent) =>
        !event.ctrlKey && !event.metaKey && keepKeyInField(event)
      }
    >
      {all.map((option) => (
        <Toolkit.Option key={option.value} value={option.value} selected={option.value === value}>
          {option.label}
        </Toolkit.Option>
      ))}
    </Toolkit.Dropdown>
  );
}

export function ColorField({ label, value, onEdit }: Editable<string>): VNode {
  const read = ({ currentTarget }: Event): string => (currentTarget as HTMLInputElement).value;
  const typed = (text: string): void => {
    const color = parseColor(text);
    if (color) onEdit(color, 'commit');
  };
  return (
    <span class="color-field">
      <input
        type="color"
        aria-label={`${label} picker`}
        value={value ?? '#808080'}
        onInput={(event) => onEdit(read(event), 'preview')}
        onBlur={(event) => onEdit(read(event), 'cancel')}
        ref={(input) => void (input && (input.onchange = (event) => onEdit(read(event), 'commit')))}
      />
      <TextField
        label={label}
        value={value ?? ''}
        placeholder={value ? '' : '—'}
        selectOnFocus
        onCommit={typed}
      />
    </span>
  );
}
