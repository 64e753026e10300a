import type { Command } from 'commander';
import { count, withPlace, type Registry } from '../../core/base';
import { HILLFORT_FILE } from '../../core/review/context';
import { MAX_PROBLEMS } from '../../core/review/language';
import { DiskTileCache } from '../../node/tileCache';
import { checkFiles } from '../checkFiles';
import { expandPaths } from '../paths';
import { asLines } from '../print';
import { withProgress } from '../status/withProgress';

type Flags = Readonly<Partial<Record<'json' | 'all' | 'strict', boolean>>>;

export function addCheck(program: Command, registry: Registry): void {
  program
    .command('check')
    .description('Report the problems in files or folders. Errors fail the command.')
    .argument('<paths...>')
    .option('--json', 'Print the problems as data.')
    .option('--all', `List more than ${MAX_PROBLEMS} problems of a file.`)
    .option('--strict', 'Fail on warnings too.')
    .action(async (paths: string[], { json, all, strict }: Flags) => {
      const files = await expandPaths(paths, HILLFORT_FILE, 'Hillfort file');
      const results = await withProgress('Checking', (progress) =>
        checkFiles(files, all ? Infinity : MAX_PROBLEMS, registry, {
          slowRules: true,
          progress,
          tileCache: new DiskTileCache(),
        }),
      );
      const problems = results.flatMap((result) => result.problems);
      const errors = results.reduce((sum, result) => sum + result.errors, 0);
      const warnings = results.reduce((sum, result) => sum + result.warnings, 0);
      const omitted = errors + warnings - problems.length;
      if (errors > 0 || (strict && warnings > 0)) process.exitCode = 1;
      if (json)
        return console.log(
          JSON.stringify(
            { files: results.length, errors, warnings, omitted, problems },
            undefined,
            2,
          ),
        );
      const lines = problems.map((problem) =>
        withPlace(problem, `${problem.severity}: ${problem.message} [${problem.code}]`),
      );
      if (omitted > 0)
        lines.push(
          `${count(omitted, 'more problem is', 'more problems are')} not listed. Add --all to see them.`,
        );
      lines.push(
        `${count(results.length, 'file')}: ${count(errors, 'error')}, ${count(warnings, 'warning')}`,
      );
      console.log(asLines(lines));
    });
}
