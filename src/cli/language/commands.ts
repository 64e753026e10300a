import type { Command } from 'commander';

export const languageCommands: readonly ((program: Command) => void)[] = [];
