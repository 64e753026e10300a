import type { Command } from 'commander';

export const reviewCommands: readonly ((program: Command) => void)[] = [];
