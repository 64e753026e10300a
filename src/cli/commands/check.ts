import type { Command } from 'commander';
import { withPlace } from '../../core/errors';
import { levelFormat } from '../../core/level/level';
import { readText } from '../../core/project/files';
import { readRecordText } from '../../core/records/validate';
import { checkLevel } from '../../core/rules/registry';
import { lineAndColumn } from '../../core/text';
import { count } from '../../core/words';
import { disk } from '../../node/disk';
import { projectOfFile } from '../../node/recordFiles';
import { expandPaths, forEachFile, RECORD_FILES } from '../paths';

interface Reported {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly severity: string;
  readonly code: string;
  readonly message: string;
}

async function checkFile(file: string): Promise<Reported[]> {
  const text = await readText(disk, file);
  const records = readRecordText(levelFormat, text);
  const problems =
    records.problems.length > 0
      ? records.problems
      : checkLevel(records.doc, (await projectOfFile(file)).catalog);
  return problems.map((problem) => {
    const { severity, code, message } = problem;
    return {
      file,
      ...lineAndColumn(text, records.spanOf(problem).offset),
      severity,
      code,
      message,
    };
  });
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description(
      'Report the problems in files or folders. Errors fail the command; warnings do not.',
    )
    .argument('<paths...>')
    .option('--json', 'Print the problems as data.')
    .action(async (paths: string[], { json }: { json?: boolean }) => {
      const files = await expandPaths(paths, RECORD_FILES, 'Hillfort file');
      let problems: Reported[] = [];
      await forEachFile(
        files,
        async (file) => void (problems = problems.concat(await checkFile(file))),
      );
      const errors = problems.filter(({ severity }) => severity === 'error').length;
      if (errors > 0) process.exitCode = 1;
      if (json) return console.log(JSON.stringify(problems, undefined, 2));
      for (const problem of problems)
        console.log(
          withPlace(problem, `${problem.severity}: ${problem.message} [${problem.code}]`),
        );
      console.log(
        `${count(files.length, 'file')}: ${count(errors, 'error')}, ${count(problems.length - errors, 'warning')}`,
      );
    });
}
