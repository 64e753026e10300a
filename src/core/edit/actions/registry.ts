import { graphsActions } from './graphs';
import { layerActions } from './layers';
import { navigationActions } from './navigation';
import { nodesActions } from './nodes';
import { pluginActions } from './plugins';
import { problemsActions } from './problems';
import { reviewActions } from './review';
import type { Action } from './action';
import { editingActions } from './editing';
import { kitActions } from './kits';
import { libraryActions } from './library';
import { prefabActions } from './prefabs';
import { playActions } from './play';
import { solidsActions } from './solids';
import { terrainActions } from './terrain';
import { viewActions } from './view';

export const actions: readonly Action[] = [
  ...viewActions,
  ...editingActions,
  ...terrainActions,
  ...libraryActions,
  ...prefabActions,
  ...kitActions,
  ...layerActions,
  ...playActions,
  ...graphsActions,
  ...solidsActions,
  ...navigationActions,
  ...nodesActions,
  ...problemsActions,
  ...reviewActions,
  ...pluginActions,
];

export function actionOf(id: string): Action {
  const action = actions.find((candidate) => candidate.id === id);
  if (!action) throw new Error(`No action "${id}" is declared in src/core/edit/actions.`);
  return action;
}
