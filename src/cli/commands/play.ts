import type { Command } from 'commander';
import { count, withPlace, type Registry } from '../../core/base';
import { PlaytestRunner, type PlaytestReport } from '../../node/playtests';
import { loadDraco } from '../draco';
import { expandPaths, forEachFile } from '../paths';
import { asLines } from '../print';

function describe(
  { passed, message, seconds, metres = 0, step, printed, ...place }: PlaytestReport,
  withRoute?: boolean,
): string {
  const route = withRoute ? [`  route: ${metres.toFixed(1)} m in ${seconds.toFixed(1)} s`] : [];
  if (passed)
    return asLines([`${place.file}: passed, in ${seconds.toFixed(1)} s of play`, ...route]);
  const at = step === undefined ? '' : `Step ${step + 1}: `;
  return asLines([
    withPlace({ line: 1, column: 1, ...place }, `error: ${at}${message} [play-test]`),
    ...route,
    ...printed.map((line) => `  printed: ${line}`),
  ]);
}

export function addPlay(program: Command, registry: Registry): void {
  program
    .command('play')
    .description('Run play-tests without a window.')
    .argument('<paths...>', 'Play-test files, or folders that hold them.')
    .option('--json', 'Print the results as data.')
    .option('--route', "Print the length and time of each test's route.")
    .action(async (paths: string[], { json, route }: { json?: boolean; route?: boolean }) => {
      const reports: PlaytestReport[] = [];
      const runner = new PlaytestRunner(registry, loadDraco);
      const files = await expandPaths(paths, /\.playtest\.json$/i, 'play-test');
      await forEachFile(files, async (file, progress) => {
        reports.push(await runner.run(file, progress));
        if (!json) console.log(describe(reports.at(-1)!, route));
      });
      const failed = reports.filter(({ passed }) => !passed).length;
      if (failed > 0) process.exitCode = 1;
      console.log(
        json
          ? JSON.stringify(reports, undefined, 2)
          : `${count(reports.length, 'play-test')}: ${reports.length - failed} passed and ${failed} failed`,
      );
    });
}
