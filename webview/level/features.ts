import type { Feature } from './feature';
import { collision } from './collision/collision';
import { editingFeatures } from './editing/features';
import { pasteUnreal } from './exchange/pasteUnreal';
import { graphs } from './graphs/graphs';
import { fieldHandles } from './handles/fieldHandles';
import { pieces } from './kits/pieces';
import { storeys } from './kits/storeys';
import { editorLayers } from './layers/layers';
import { libraryFeatures } from './library/features';
import { link } from './link/link';
import { navigation } from './navigation/navigation';
import { pinnedNotes } from './notes/notes';
import { play } from './play/play';
import { pluginCommands } from './plugins/commands';
import { prefabFeatures } from './prefabs/features';
import { problems } from './problems/problems';
import { review } from './review/review';
import { solids } from './solids/solids';
import { terrainFeatures } from './terrain/features';
import { viewModes } from './viewModes/viewModes';

/** In the order of their buttons on the toolbar. */
export const features: readonly Feature[] = [
  ...editingFeatures,
  ...terrainFeatures,
  collision,
  viewModes,
  graphs,
  fieldHandles,
  solids,
  ...libraryFeatures,
  ...prefabFeatures,
  pieces,
  storeys,
  editorLayers,
  pinnedNotes,
  navigation,
  problems,
  review,
  pasteUnreal,
  pluginCommands,
  play,
  link,
];
