import { inGroup, type Action } from './action';

export const problemsActions: readonly Action[] = inGroup('Problems and text', [
  { id: 'problems.toggle', title: 'Show or Hide Problems', icon: 'warning' },
  { id: 'problems.next', title: 'Go to Next Problem', icon: 'arrow-down', key: 'ctrl+alt+m' },
  { id: 'problems.marks', title: 'Mark Problems in the Scene', icon: 'location' },
  { id: 'showInText', title: 'Show in Text', icon: 'go-to-file', key: 'ctrl+alt+j' },
]);
