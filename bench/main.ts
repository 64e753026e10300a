// Usage: npm run bench [-- [--json] [WORD...]], where the words pick files in bench/rows.
import { readdirSync } from 'node:fs';
import type { Row } from './measure';

const words = process.argv.slice(2).filter((argument) => argument !== '--json');
const asJson = process.argv.includes('--json');
const files = readdirSync(new URL('rows', import.meta.url)).filter(
  (file) => words.length === 0 || words.some((word) => file.includes(word)),
);
const figure = (value: number): string =>
  Number(value.toPrecision(3)).toLocaleString('en-US', { maximumFractionDigits: 4 });

const results = [];
if (!asJson)
  console.log(
    '| Job | Beside | Ours | Peer | Ratio | Target | Holds |\n|---|---|---|---|---|---|---|',
  );
for (const file of files.sort()) {
  for (const { job, beside, target, unit = 'ms', measure } of (await import(`./rows/${file}`))
    .rows as Row[]) {
    const [ours, peer] = await measure();
    const ratio = 'atMost' in target ? ours / peer : peer / ours;
    const holds = 'atMost' in target ? ratio <= target.atMost : ratio >= target.faster;
    results.push({ job, beside, unit, ours, peer, ratio, target, holds });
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
    if (!asJson) console.log(`| ${cells.join(' | ')} |`);
  }
}
if (asJson) console.log(JSON.stringify(results, undefined, 2));
