// The entry of the bundle that Git runs: the two commands that it needs, and nothing else to load.
import { Command } from 'commander';
import { InputError } from '../../core/errors';
import { addGitDiff } from './diff';
import { addMerge } from './merge';

const program = new Command('hillfort');
addMerge(program);
addGitDiff(program);

// A pager may close the pipe before all is printed.
process.stdout.on('error', () => process.exit());

program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof InputError ? error.message : error);
  process.exitCode = 1;
});
