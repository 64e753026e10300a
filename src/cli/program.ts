import { terrainCommands } from './terrain/commands';
import { languageCommands } from './language/commands';
import { reviewCommands } from './review/commands';
import { exchangeCommands } from './exchange/commands';
import { playCommands } from './play/commands';
import { Command } from 'commander';
import { version } from '../../package.json';
import { addCheck } from './commands/check';
import { addFmt } from './commands/fmt';
import { addImport } from './commands/import';
import { addInfo } from './commands/info';
import { addNew } from './commands/new';

const commands = [
  addNew,
  addInfo,
  addCheck,
  addFmt,
  addImport,
  ...terrainCommands,
  ...languageCommands,
  ...reviewCommands,
  ...exchangeCommands,
  ...playCommands,
];

export function buildProgram(): Command {
  const program = new Command('hillfort')
    .description('Creates, checks, merges and converts Hillfort levels.')
    .version(version)
    .exitOverride()
    .showHelpAfterError('Add --help for usage.');
  for (const add of commands) add(program);
  return program;
}
