import type { Row } from './measure';

export interface Result extends Required<Omit<Row, 'measure'>> {
  readonly ours: number;
  readonly peer: number;
  readonly ratio: number;
  readonly holds: boolean;
}

export async function resultOf({
  job,
  beside,
  target,
  unit = 'ms',
  measure,
}: Row): Promise<Result> {
  const [ours, peer] = await measure();
  const ratio = 'atMost' in target ? ours / peer : peer / ours;
  const holds = 'atMost' in target ? ratio <= target.atMost : ratio >= target.faster;
  return { job, beside, unit, ours, peer, ratio, target, holds };
}

export const TABLE_HEAD =
  '| Job | Beside | Ours | Peer | Ratio | Target | Holds |\n|---|---|---|---|---|---|---|';

const figure = (value: number): string =>
  Number(value.toPrecision(3)).toLocaleString('en-US', { maximumFractionDigits: 4 });

export function asTableRow({
  job,
  beside,
  unit,
  ours,
  peer,
  ratio,
  target,
  holds,
}: Result): string {
  const [measured, wanted] =
    'atMost' in target
      ? [`${figure(ratio)}×`, `at most ${target.atMost}×`]
      : [`${figure(ratio)}× faster`, `${target.faster}× faster`];
  const cells = [
    job,
    beside,
    `${figure(ours)} ${unit}`,
    `${figure(peer)} ${unit}`,
    measured,
    wanted,
    holds ? 'yes' : '**missed**',
  ];
  return `| ${cells.join(' | ')} |`;
}
