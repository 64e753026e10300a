import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { Icon } from './Button';

interface SectionProps {
  readonly title: ComponentChildren;
  /** Buttons at the end of the heading. */
  readonly tools?: ComponentChildren;
  readonly folded?: boolean;
  readonly children?: ComponentChildren;
}

/** A heading that folds what is below it. */
export function Section({ title, tools, folded = false, children }: SectionProps): VNode {
  const open = useSignal(!folded);
  return (
    <section class="section">
      <header>
        <button
          class="section-title"
          title={open.value ? 'Fold' : 'Unfold'}
          aria-expanded={open.value}
          onClick={() => (open.value = !open.value)}
        >
          <Icon name={open.value ? 'chevron-down' : 'chevron-right'} />
          <span>{title}</span>
        </button>
        {tools}
      </header>
      {open.value && <div class="section-body">{children}</div>}
    </section>
  );
}

/** What an empty panel says in place of its content. */
export function Empty({ children }: { children: ComponentChildren }): VNode {
  return <div class="empty">{children}</div>;
}
