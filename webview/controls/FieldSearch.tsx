import { useSignal } from '@preact/signals';
import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { TextField } from './TextField';
import './fieldSearch.css';

/** The typed words that no heading or label around here has matched yet. */
export const SoughtWords = createContext<readonly string[]>([]);

/** Those that a label does not match either. A field or section is found when none are left. */
export function useUnmatchedWords(label: string): readonly string[] {
  const words = useContext(SoughtWords);
  return useMemo(() => words.filter((word) => !label.toLowerCase().includes(word)), [words, label]);
}

/** A search box that narrows the sections and fields below it. */
export function FieldSearch({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): VNode {
  const query = useSignal('');
  const words = useMemo(() => query.value.toLowerCase().split(' ').filter(Boolean), [query.value]);
  return (
    <>
      <div class="row field-search">
        <TextField
          label={label}
          placeholder="Search fields"
          value={query.value}
          onInput={(text) => (query.value = text)}
        />
      </div>
      <div class={`scroll ${words.length > 0 ? 'searched' : ''}`}>
        <SoughtWords.Provider value={words}>{children}</SoughtWords.Provider>
        {words.length > 0 && <div class="empty no-match">No field matches “{query.value}”.</div>}
      </div>
    </>
  );
}
