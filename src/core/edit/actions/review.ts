import { inGroup, type Action } from './action';

const inBothEditors = (action: Action): Action => ({ ...action, editors: ['level', 'nodes'] });

export const reviewActions: readonly Action[] = inGroup(
  'Review',
  [
    { id: 'review.compare', title: 'Compare with…', icon: 'git-compare' },
    { id: 'review.next', title: 'Next Change', icon: 'arrow-down', key: 'ctrl+alt+pagedown' },
    { id: 'review.previous', title: 'Previous Change', icon: 'arrow-up', key: 'ctrl+alt+pageup' },
    { id: 'review.revert', title: 'Revert This Change', icon: 'discard' },
    { id: 'review.textDiff', title: 'Show Text Diff', icon: 'diff' },
    { id: 'review.stop', title: 'Stop Comparing', icon: 'close' },
  ].map(inBothEditors),
);
