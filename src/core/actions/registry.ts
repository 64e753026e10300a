import type { Action } from './action';
import { editingActions } from './editing';
import { libraryActions } from './library';
import { playActions } from './play';
import { terrainActions } from './terrain';
import { viewActions } from './view';

export const actions: readonly Action[] = [
  ...viewActions,
  ...editingActions,
  ...terrainActions,
  ...libraryActions,
  ...playActions,
];

export function actionOf(id: string): Action {
  const action = actions.find((candidate) => candidate.id === id);
  if (!action) throw new Error(`No action "${id}" is declared in src/core/actions.`);
  return action;
}
