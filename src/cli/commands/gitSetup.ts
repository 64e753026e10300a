import { realpath } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { Git } from '../../node/review/git';
import { DRIVER, setUpGit } from '../../node/review/gitSetup';

export function addGitSetup(program: Command): void {
  program
    .command('git-setup')
    .description("Make Git merge and diff this repository's Hillfort files, and ignore baked ones.")
    .action(async () => {
      const driver = join(dirname(await realpath(process.argv[1])), DRIVER);
      console.log((await setUpGit(new Git(process.cwd()), driver)).join('\n'));
    });
}
