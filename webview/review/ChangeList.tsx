import type { VNode } from 'preact';
import { describeReach, keyOfEntry, type Verb } from '../../src/core/review/diff';
import type { Doc } from '../../src/core/records';
import { capitalised, count } from '../../src/core/base';
import { Icon, IconButton } from '../controls/Button';
import { listKeys } from '../controls/keyboard';
import { Empty } from '../controls/Section';
import { VirtualList } from '../controls/VirtualList';
import { ActionButton } from '../shell/ActionButton';
import type { Changes } from './changes';

export const VERB_ICONS: Readonly<Record<Verb, string>> = {
  added: 'diff-added',
  removed: 'diff-removed',
  changed: 'diff-modified',
};

export function ChangeList<D extends Doc>({ changes }: { changes: Changes<D> }): VNode {
  const entries = changes.entries.value;
  const chosen = changes.chosenIndex.value;
  const canRevert = changes.canRevert.value;
  const { label, reaches } = changes.other.value ?? {};
  const row = (index: number): VNode => {
    const entry = entries[index];
    return (
      <div
        key={keyOfEntry(entry)}
        class={`list-row review-change review-${entry.verb}`}
        role="option"
        aria-selected={index === chosen}
        title={entry.text}
        onClick={() => changes.choose(entry)}
      >
        <Icon name={VERB_ICONS[entry.verb]} />
        <span class="grow">{capitalised(entry.text)}</span>
        {canRevert && (
          <IconButton
            icon="discard"
            name="revert"
            tooltip="Revert This Change"
            onClick={(event) => (event.stopPropagation(), changes.revert(entry))}
          />
        )}
      </div>
    );
  };
  return (
    <>
      <div class="row review-header">
        <span class="grow muted">
          {count(entries.length, 'change')} {label && `since ${label}`}
        </span>
        <ActionButton id="review.previous" disabled={entries.length === 0} />
        <ActionButton id="review.next" disabled={entries.length === 0} />
        <ActionButton id="review.textDiff" label="Text" />
        {label && <ActionButton id="review.stop" />}
      </div>
      {reaches && <div class="review-header muted">{describeReach(reaches)}</div>}
      {entries.length > 0 ? (
        <VirtualList
          label="Changes"
          count={entries.length}
          focus={chosen}
          row={row}
          onKeyDown={listKeys({
            count: entries.length,
            current: chosen,
            choose: (index) => changes.choose(entries[index]),
          })}
        />
      ) : (
        <Empty>The two versions are the same, apart from any layout or comments in the text.</Empty>
      )}
    </>
  );
}
