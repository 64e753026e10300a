// Usage: npm run bench [-- [--json] [WORD...]], where the words pick files in bench/rows.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { folderWith } from '../test/support/files';
import { BUNDLING } from './bundling';
import { referenceText } from './reference';
import { asTableRow, TABLE_HEAD, type Result } from './results';

const words = process.argv.slice(2).filter((argument) => argument !== '--json');
const asJson = process.argv.includes('--json');
const files = readdirSync(new URL('rows', import.meta.url)).filter(
  (file) => words.length === 0 || words.some((word) => file.includes(word)),
);

const HILLFORT_REFERENCE = join(
  folderWith({ 'reference.json': referenceText() }),
  'reference.json',
);
await build({ ...BUNDLING, entryPoints: files.map((file) => `bench/rows/${file}`) });
const results: Result[] = [];
if (!asJson) console.log(TABLE_HEAD);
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
