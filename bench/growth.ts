import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import type { Level } from '../src/core/model/level/level';
import { folderWith } from '../test/support/files';
import { BUNDLING } from './bundling';
import { JOBS, type Job } from './levelJobs';
import { race, type Row } from './measure';
import { once, textOf } from './reference';

/** Writes a level into a new project with the starter assets, and gives its path. */
export function levelFile(level: Level, prefabs: Readonly<Record<string, Level>> = {}): string {
  const root = folderWith({
    'Levels/main.level.json': textOf(level),
    ...Object.fromEntries(
      Object.entries(prefabs).map(([name, each]) => [`Prefabs/${name}.level.json`, textOf(each)]),
    ),
  });
  for (const name of ['Doodads', 'Objects', 'Scripts/starter'])
    cpSync(`sample/${name}`, join(root, name), { recursive: true });
  return join(root, 'Levels/main.level.json');
}

const runner = once(async () => {
  await build({ ...BUNDLING, entryPoints: ['bench/runLevelJob.ts'] });
  return join(BUNDLING.outdir, 'runLevelJob.js');
});

/**
 * Every few megabytes a full collection runs, and what it leaves is in use. The process's own peak
 * will not do: a tenth fits into the garbage of start-up, so it seems to need next to nothing.
 */
const COLLECT_OFTEN = [
  '--gc-global',
  '--max-semi-space-size=4',
  '--no-concurrent-array-buffer-sweeping',
  '--no-flush-bytecode',
];

/** A level, a tenth of it, and the least of its kind, which needs the same code and libraries. */
export type Sizes = Readonly<Record<'whole' | 'tenth' | 'least', string>>;

/** The time of a job in a warm process, and its peak memory in a new one, each beside a tenth. */
export function tenfoldRows(name: string, beside: string, job: Job, sizes: () => Sizes): Row[] {
  const target = { atMost: 12 };
  return [
    {
      job: `${name}: time, in a warm process`,
      beside,
      target,
      measure: () =>
        race(
          () => JOBS[job](sizes().whole),
          () => JOBS[job](sizes().tenth),
          3,
        ),
    },
    {
      job: `${name}: the most memory in use, less that of start-up`,
      beside,
      target,
      unit: 'MB',
      async measure() {
        const [script, { whole, tenth, least }] = [await runner(), sizes()];
        const peakOn = (file: string): number => {
          const args = [...COLLECT_OFTEN, script, job, least, file];
          return Number(execFileSync(process.execPath, args, { encoding: 'utf8' })) / 1e6;
        };
        return [peakOn(whole), peakOn(tenth)];
      },
    },
  ];
}
