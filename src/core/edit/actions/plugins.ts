import { inGroup, type Action } from './action';

/** A keybinding's `args` may be the id of a command, which is then run without a question. */
export const pluginActions: readonly Action[] = inGroup('Plug-ins', [
  { id: 'plugin.command', title: 'Run Plug-in Command…', icon: 'plug' },
]);
