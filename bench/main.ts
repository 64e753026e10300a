// Usage: npm run bench [-- [--json] [WORD...]], where the words pick files in bench/rows.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { folderWith } from '../test/support/files';
import { BUNDLING } from './bundling';
import type { Result } from './measureFile';
import { referenceText } from './reference';

const words = process.argv.slice(2).filter((argument) => argument !== '--json');
const asJson = process.argv.includes('--json');
const files = readdirSync(new URL('rows', import.meta.url)).filter(
  (file) => words.length === 0 || words.some((word) => file.includes(word)),
);
const figure = (value: number): string =>
  Number(value.toPrecision(3)).toLocaleString('en-US', { maximumFractionDigits: 4 });

function asTableRow({ job, beside, unit, ours, peer, ratio, target, holds }: Result): string {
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

const HILLFORT_REFERENCE = join(
  folderWith({ 'reference.json': referenceText() }),
  'reference.json',
);
await build({ ...BUNDLING, entryPoints: files.map((file) => `bench/rows/${file}`) });
const results: Result[] = [];
if (!asJson)
  console.log(
    '| Job | Beside | Ours | Peer | Ratio | Target | Holds |\n|---|---|---|---|---|---|---|',
  );
for (const file of files.sort()) {
  // A process each, so that no row pays for collecting the heap that another file's rows built up.
  const bundle = pathToFileURL(join(BUNDLING.outdir, file.replace(/ts$/, 'js'))).href;
  const child = fork(new URL('measureFile.ts', import.meta.url), [bundle], {
    env: { ...process.env, HILLFORT_REFERENCE },
  });
  child.on('message', (result: Result) => {
    results.push(result);
    if (!asJson) console.log(asTableRow(result));
  });
  if ((await once(child, 'close'))[0] !== 0) process.exitCode = 1;
}
if (asJson) console.log(JSON.stringify(results, undefined, 2));
