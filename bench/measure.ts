import { execFileSync } from 'node:child_process';
import { performance } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
export const collectGarbage: () => void = runInNewContext('gc');

/** The collector's own threads go on freeing memory after it returns, and nothing tells when they end. */
const SWEEP_MS = 50;

/** A job timed beside its peer. */
export interface Row {
  readonly job: string;
  readonly beside: string;
  /** At most this many times the peer's cost, or at least this many times as fast. */
  readonly target: { readonly atMost: number } | { readonly faster: number };
  readonly unit?: string;
  /** The cost of the job and of its peer, in milliseconds unless `unit` says otherwise. */
  measure(): Promise<readonly [ours: number, peer: number]>;
}

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median times of two jobs, run in turn after a warm-up so that both meet the same machine. */
export async function race(
  ours: () => unknown,
  peer: () => unknown,
  rounds = 7,
): Promise<[number, number]> {
  const times: number[][] = [[], []];
  for (let round = -1; round < rounds; round++) {
    for (const [index, job] of [ours, peer].entries()) {
      // Otherwise each would pay for the garbage that the other left.
      collectGarbage();
      await setTimeout(SWEEP_MS);
      const start = performance.now();
      await job();
      if (round >= 0) times[index].push(performance.now() - start);
    }
  }
  return [median(times[0]), median(times[1])];
}

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

/** On Linux a process starts with its parent's peak as its own, so a small one comes between. */
const LAUNCH =
  'child_process.execFileSync(process.execPath, process.argv.slice(1), { stdio: "inherit" })';

/** Runs Node with some arguments, and gives the most memory that it held. */
export function peakMegabytes(args: readonly string[]): number {
  const launcher = ['-e', LAUNCH, '--', '--import', REPORT_MEMORY];
  const printed = execFileSync(process.execPath, [...launcher, ...args], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return (Number(printed.trim().split('\n').at(-1)) * 1024) / 1e6;
}
