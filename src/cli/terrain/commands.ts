import type { Command } from 'commander';

export const terrainCommands: readonly ((program: Command) => void)[] = [];
