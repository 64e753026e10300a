import { linkCommands } from '../link/linkCommands';
import type { Feature } from '../services';
import { debugging } from './debugging';
import { playBeside } from './playBeside';
import { recordings } from './recordings';
import { scriptCommands } from './scriptCommands';
import { tasks } from './tasks';
import { testExplorer } from './testExplorer';

export const playFeatures: readonly Feature[] = [
  debugging,
  linkCommands,
  playBeside,
  scriptCommands,
  recordings,
  tasks,
  testExplorer,
];
