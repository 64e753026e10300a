import { pluginFeatures } from './plugins/features';
import { terrainFeatures } from './terrain/features';
import { libraryFeatures } from './library/features';
import { nodesFeatures } from './nodes/features';
import { playFeatures } from './play/features';
import { reviewFeatures } from './review/features';
import { exchangeFeatures } from './exchange/features';
import { languageFeatures } from './language/features';
import { newLevel } from './commands/newLevel';
import { openManual } from './commands/openManual';
import { switchView } from './commands/switchView';
import { viewActions } from './commands/viewActions';
import { levelEditor } from './editors/levelEditor';
import { editInPlace } from './editors/editInPlace';
import { startup } from './editors/startup';
import { selectionUndo } from './editors/selectionUndo';
import type { Feature } from './services';

export const features: readonly Feature[] = [
  levelEditor,
  selectionUndo,
  editInPlace,
  viewActions,
  switchView,
  newLevel,
  openManual,
  ...terrainFeatures,
  ...libraryFeatures,
  ...nodesFeatures,
  ...playFeatures,
  ...reviewFeatures,
  ...exchangeFeatures,
  ...pluginFeatures,
  ...languageFeatures,
  startup,
];
