// The entry of the bundle that Git runs: the commands that it needs, and nothing else to load.
import { Command } from 'commander';
import { addGitDiff } from './commands/diff';
import { addGitGuard } from './commands/gitGuard';
import { addMerge } from './commands/merge';
import { runProgram } from './run';

const program = new Command('hillfort').exitOverride();
addMerge(program);
addGitDiff(program);
addGitGuard(program);
void runProgram(program);
