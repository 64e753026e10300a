import type { Command } from 'commander';
import { addPlay } from './play';

export const playCommands: readonly ((program: Command) => void)[] = [addPlay];
