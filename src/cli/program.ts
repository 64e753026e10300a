import { Command } from 'commander';
import { version } from '../../package.json';
import type { Registry } from '../core/base';
import { addBake } from './commands/bake';
import { addCheck } from './commands/check';
import { addCommand } from './commands/command';
import { addDiff } from './commands/diff';
import { addExport } from './commands/export';
import { addFilter } from './commands/filter';
import { addFmt } from './commands/fmt';
import { addGitSetup } from './commands/gitSetup';
import { addImport } from './commands/import';
import { addInfo } from './commands/info';
import { addLsp } from './commands/lsp';
import { addMerge } from './commands/merge';
import { addNew } from './commands/new';
import { addPack, addUnpack } from './commands/pack';
import { addPlay } from './commands/play';
import { addPluginJob } from './commands/pluginJob';
import { addTypes } from './commands/types';
import { addResolve } from './commands/resolve';
import { addRename } from './commands/rename';
import { addTrust } from './plugins';

const commands: readonly ((program: Command, registry: Registry) => void)[] = [
  addNew,
  addInfo,
  addCheck,
  addFmt,
  addRename,
  addImport,
  addFilter,
  addCommand,
  addPluginJob,
  addLsp,
  addDiff,
  addMerge,
  addResolve,
  addGitSetup,
  addExport,
  addBake,
  addTypes,
  addPack,
  addUnpack,
  addPlay,
];

export function buildProgram(base: Registry): Command {
  const program = new Command('hillfort')
    .description('Creates, checks, merges and converts Hillfort levels.')
    .version(version)
    .exitOverride()
    .showHelpAfterError('Add --help for usage.');
  const registry = addTrust(program, base);
  for (const add of commands) add(program, registry);
  return program;
}
