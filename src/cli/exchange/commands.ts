import type { Command } from 'commander';

export const exchangeCommands: readonly ((program: Command) => void)[] = [];
