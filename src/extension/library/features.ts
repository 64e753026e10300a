import type { Feature } from '../services';
import { assetShelves } from './assetShelves';
import { declarationsEditor } from './declarationsEditor';
import { fileEvents } from './fileEvents';
import { folderCommands } from './folderCommands';
import { instanceCommands } from './instanceCommands';
import { newDefinitions } from './newDefinitions';
import { newFromFiles } from './newFromFiles';
import { prefabCommands } from './prefabCommands';
import { renameCommands } from './renameCommands';
import { renameOffers } from './renameOffers';
import { thumbnailCommands } from './thumbnails';
import { libraryTree } from './tree';
import { xmlEditor } from './xmlSession';

export const libraryFeatures: readonly Feature[] = [
  libraryTree,
  newDefinitions,
  newFromFiles,
  folderCommands,
  instanceCommands,
  prefabCommands,
  thumbnailCommands,
  assetShelves,
  renameCommands,
  renameOffers,
  fileEvents,
  xmlEditor,
  declarationsEditor,
];
