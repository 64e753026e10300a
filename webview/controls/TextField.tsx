import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { keepKeyInField, chordKey } from './keyboard';
import { Toolkit, type ValueElement } from './toolkit';

interface TextFieldProps {
  /** For screen readers. */
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly multiline?: boolean;
  readonly autoFocus?: boolean;
  readonly selectOnFocus?: boolean;
  /** On each key. */
  onInput?(text: string): unknown;
  /** On Enter or on leaving the field, if the text differs. Esc puts the old text back. */
  onCommit?(text: string): unknown;
  onLeave?(): unknown;
}

export function TextField({
  label,
  value,
  placeholder = '',
  multiline,
  autoFocus,
  selectOnFocus,
  onInput,
  onCommit,
  onLeave,
}: TextFieldProps): VNode {
  const field = useRef<ValueElement>(null);
  /** Typed text goes to what the field showed when typing began, even if the selection has moved on. */
  const pending = useRef<(() => void) | undefined>(undefined);
  const latest = useRef(value);
  latest.current = value;

  useLayoutEffect(() => {
    if (!pending.current) field.current!.value = value;
  }, [value]);
  useLayoutEffect(() => {
    if (autoFocus) requestAnimationFrame(() => field.current?.focus());
  }, []);

  const finish = (keep: boolean): void => {
    const commit = pending.current;
    pending.current = undefined;
    if (commit && keep) commit();
    // After the render that the commit causes, show what was made of the text.
    if (commit)
      setTimeout(() => field.current && !pending.current && (field.current.value = latest.current));
  };
  const typed = (): void => {
    const element = field.current!;
    if (onCommit) pending.current ??= () => element.value !== value && onCommit(element.value);
    onInput?.(element.value);
  };
  const keyDown = (event: KeyboardEvent): void => {
    keepKeyInField(event);
    const confirms = event.key === 'Enter' && !multiline;
    if (chordKey(event) === 's') finish(true);
    if (!confirms && event.key !== 'Escape') return;
    finish(confirms);
    if (onCommit || !confirms) field.current?.blur();
  };
  const Element = multiline ? Toolkit.TextArea : Toolkit.TextField;
  return (
    <Element
      ref={field}
      aria-label={label}
      placeholder={placeholder}
      {...(multiline && { rows: 3, resize: 'vertical' })}
      onInput={typed}
      onKeyDown={keyDown}
      onFocusIn={() =>
        (selectOnFocus || autoFocus) && field.current?.shadowRoot?.querySelector('input')?.select()
      }
      onFocusOut={() => (finish(true), onLeave?.())}
    />
  );
}
