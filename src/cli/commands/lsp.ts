import { Option, type Command } from 'commander';
import type { Registry } from '../../core/base';
import { loadDraco } from '../draco';
import { isTrusted } from '../plugins';

export function addLsp(program: Command, registry: Registry): void {
  program
    .command('lsp')
    .description('Run the language server, for an editor other than VS Code.')
    .option('--stdio', 'Speak over standard input and output, which is the only way.')
    // VS Code's client adds this, so that the server ends when the editor does.
    .addOption(new Option('--clientProcessId <id>').hideHelp())
    .action(async () =>
      (await import('../../server/main')).startServer(registry, isTrusted(program), loadDraco),
    );
}
