import type { Command } from 'commander';
import { withPlace } from '../../core/base';
import { Git } from '../../node/review/git';
import { stagedConflicts } from '../../node/review/stagedConflicts';
import { asLines } from '../print';

/** What Git's hooks run before a commit. */
export function addGitGuard(program: Command): void {
  program.command('git-guard', { hidden: true }).action(async () => {
    const files = await stagedConflicts(new Git('.'));
    if (files.length === 0) return;
    console.error(
      asLines([
        ...files.map((file) =>
          withPlace({ file }, 'It is staged with unresolved merge conflicts.'),
        ),
        'Resolve them in VS Code and stage again. To commit them as they are, use "git commit --no-verify".',
      ]),
    );
    process.exitCode = 1;
  });
}
