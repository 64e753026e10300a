// Measures the rows of one file, and sends each result to bench/main.ts.
import type { Row } from './measure';

export interface Result extends Required<Omit<Row, 'measure'>> {
  readonly ours: number;
  readonly peer: number;
  readonly ratio: number;
  readonly holds: boolean;
}

const { rows } = (await import(process.argv[2])) as { rows: Row[] };
for (const { job, beside, target, unit = 'ms', measure } of rows) {
  const [ours, peer] = await measure();
  const ratio = 'atMost' in target ? ours / peer : peer / ours;
  const holds = 'atMost' in target ? ratio <= target.atMost : ratio >= target.faster;
  const result: Result = { job, beside, unit, ours, peer, ratio, target, holds };
  await new Promise((sent) => process.send!(result, sent));
}
process.disconnect();
