import type { Command } from 'commander';
import { addFilter } from './filter';

export const terrainCommands: readonly ((program: Command) => void)[] = [addFilter];
