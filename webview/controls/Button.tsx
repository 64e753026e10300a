import type { ComponentChildren, VNode } from 'preact';
import { Toolkit } from './toolkit';

export function Icon({ name, color }: { name: string; color?: string }): VNode {
  return <span class={`codicon codicon-${name}`} style={{ color }} aria-hidden="true" />;
}

interface Pressable {
  readonly tooltip: string;
  /** The toolkit is always given true or false: it would take a value that goes away for true. */
  readonly disabled?: boolean;
  /** A stable name, for tests. */
  readonly name?: string;
  onClick(event: MouseEvent): unknown;
}

export function Button({
  tooltip,
  name,
  primary,
  children,
  disabled = false,
  ...rest
}: Pressable & { primary?: boolean; children: ComponentChildren }): VNode {
  return (
    <Toolkit.Button
      appearance={primary ? 'primary' : 'secondary'}
      title={tooltip}
      data-name={name}
      disabled={disabled}
      {...rest}
    >
      {children}
    </Toolkit.Button>
  );
}

export function IconButton({
  icon,
  tooltip,
  name,
  pressed,
  label,
  disabled = false,
  ...rest
}: Pressable & { icon: string; pressed?: boolean; label?: string }): VNode {
  return (
    <Toolkit.Button
      appearance="icon"
      title={tooltip}
      aria-label={tooltip}
      aria-pressed={pressed}
      data-name={name}
      disabled={disabled}
      {...rest}
    >
      <Icon name={icon} />
      {label && <span class="button-label">{label}</span>}
    </Toolkit.Button>
  );
}

export function Link({
  onClick,
  children,
}: {
  onClick(): unknown;
  children: ComponentChildren;
}): VNode {
  const follow = (event: Event): void => {
    event.preventDefault();
    onClick();
  };
  return (
    <Toolkit.Link href="#" onClick={follow}>
      {children}
    </Toolkit.Link>
  );
}

export function Spinner(): VNode {
  return <Toolkit.ProgressRing />;
}
