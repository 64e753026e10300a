import type { Command } from 'commander';

export const playCommands: readonly ((program: Command) => void)[] = [];
