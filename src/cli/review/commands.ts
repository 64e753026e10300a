import type { Command } from 'commander';
import { addDiff } from './diff';
import { addGitSetup } from './gitSetup';
import { addMerge } from './merge';

export const reviewCommands: readonly ((program: Command) => void)[] = [
  addDiff,
  addMerge,
  addGitSetup,
];
