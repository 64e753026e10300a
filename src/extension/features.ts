import { importHeightmap } from './commands/importHeightmap';
import { newLevel } from './commands/newLevel';
import { switchView } from './commands/switchView';
import { viewActions } from './commands/viewActions';
import { levelEditor } from './editors/levelEditor';
import type { Feature } from './services';

export const features: readonly Feature[] = [
  levelEditor,
  viewActions,
  switchView,
  newLevel,
  importHeightmap,
];
