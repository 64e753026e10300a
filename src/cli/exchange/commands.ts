import type { Command } from 'commander';
import { addBake } from './bake';
import { addExport } from './export';
import { addPack, addUnpack } from './pack';

export const exchangeCommands: readonly ((program: Command) => void)[] = [
  addExport,
  addBake,
  addPack,
  addUnpack,
];
