import { computed, type ReadonlySignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import type { Doc } from '../../src/core/records';
import type { Tab } from '../controls/Tabs';
import { ActionButton } from '../shell/ActionButton';
import { host } from '../shell/host';
import type { ActionHandlers } from '../shell/view';
import { ChangeList } from './ChangeList';
import { CHANGES, Changes } from './changes';
import { ConflictList } from './ConflictList';
import { CONFLICTS, Conflicts } from './conflicts';
import type { Highlight, Stage } from './stage';
import './review.css';

/** The parts of a review that every kind of editor adds alike, and what it should draw. */
export interface Review<D extends Doc> {
  readonly highlight: ReadonlySignal<Highlight<D> | undefined>;
  readonly actions: ActionHandlers;
  readonly drawers: readonly Tab[];
  readonly Toolbar: ComponentType;
  readonly Overlay: ComponentType;
}

export function startReview<D extends Doc>(stage: Stage<D>): Review<D> {
  const changes = new Changes(stage);
  const conflicts = new Conflicts(stage);
  const step = (by: 1 | -1): void =>
    conflicts.highlight.value
      ? conflicts.choose(conflicts.chosenIndex.value + by)
      : changes.step(by);
  return {
    highlight: computed(() => conflicts.highlight.value ?? changes.highlight.value),
    actions: {
      'review.compare': (revision?: string) =>
        changes.isPaired.value || host.call('chooseRevision', revision),
      'review.next': () => step(1),
      'review.previous': () => step(-1),
      'review.revert': () => changes.revert(),
      'review.textDiff': () => host.call('showTextDiff'),
      'review.stop': () => changes.stop(),
    },
    drawers: [
      {
        title: CHANGES,
        View: () => <ChangeList changes={changes} />,
        badge: () => changes.entries.value.length,
        isShown: () => changes.other.value !== undefined,
      },
      {
        title: CONFLICTS,
        View: () => <ConflictList conflicts={conflicts} />,
        badge: () => conflicts.decisions.value.length,
        isShown: () => conflicts.isMerging.value,
      },
    ],
    Toolbar: (): VNode | null =>
      changes.isPaired.value ? null : (
        <div class="toolbar-group">
          <ActionButton id="review.compare" pressed={changes.other.value !== undefined} />
        </div>
      ),
    Overlay: (): VNode | null =>
      changes.isPaired.value ? (
        <div class="review-tag review-version">
          {changes.other.value!.isOlder ? 'After' : 'Before'}
        </div>
      ) : null,
  };
}
