import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { Icon } from './Button';
import { SoughtWords, useUnmatchedWords } from './FieldSearch';

interface SectionProps {
  readonly title: ComponentChildren;
  /** What a search matches, for a title that is not plain text. */
  readonly keywords?: string;
  /** Buttons at the end of the heading. */
  readonly tools?: ComponentChildren;
  readonly folded?: boolean;
  readonly children?: ComponentChildren;
}

/** A heading that folds what is below it. */
export function Section({
  title,
  keywords = typeof title === 'string' ? title : '',
  tools,
  folded = false,
  children,
}: SectionProps): VNode {
  const open = useSignal(!folded);
  const unmatched = useUnmatchedWords(keywords);
  // A search looks inside folds too.
  const isOpen = useContext(SoughtWords).length > 0 || open.value;
  return (
    <section class={`section ${unmatched.length > 0 ? 'unmatched' : ''}`}>
      <header>
        <button
          class="section-title"
          title={isOpen ? 'Fold' : 'Unfold'}
          aria-expanded={isOpen}
          onClick={() => (open.value = !open.value)}
        >
          <Icon name={isOpen ? 'chevron-down' : 'chevron-right'} />
          <span>{title}</span>
        </button>
        {tools}
      </header>
      {isOpen && (
        <div class="section-body">
          <SoughtWords.Provider value={unmatched}>{children}</SoughtWords.Provider>
        </div>
      )}
    </section>
  );
}

/** What an empty panel says in place of its content. */
export function Empty({ children }: { children: ComponentChildren }): VNode {
  return <div class="empty">{children}</div>;
}
