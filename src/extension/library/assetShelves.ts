import { EMPTY_SHELF } from '../../core/io/library';
import type { Feature } from '../services';

/** Keeps each project's favourite and recent assets in VS Code's storage, and its views in step. */
export const assetShelves: Feature = ({ context: { workspaceState }, editors }) => [
  editors.onDidCreateView((view) => {
    const key = (): string => `assetShelf:${view.project.root}`;
    view.endpoint.handle({
      assetShelf: () => workspaceState.get(key(), EMPTY_SHELF),
      keepAssetShelf(shelf) {
        void workspaceState.update(key(), shelf);
        for (const other of editors.views)
          if (
            other !== view &&
            other.editor === 'level' &&
            other.project.root === view.project.root
          )
            void other.opened.then(() => other.endpoint.tell('assetShelfChanged', shelf));
      },
    });
  }),
];
