// Usage: npm test [-- SUITE [WORD...] [--FLAG...]]. Words pick files by path; flags go to mocha.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { runHostSuite } from './tools/hostSuite.mjs';
import { chromiumPath, codeServerCommand, Unavailable } from './tools/programs.mjs';

const [only, ...rest] = process.argv.slice(2);
const flags = rest.filter((argument) => argument.startsWith('-'));
const words = rest.filter((argument) => !flags.includes(argument));
const node = (args, stdio = 'inherit') => spawnSync(process.execPath, args, { stdio }).status === 0;
const check = (...args) => (node(args) ? { passed: 1 } : { failed: 1 });

const filesOf = (suite) =>
  readdirSync(`test/${suite}`, { recursive: true })
    .filter(
      (file) =>
        file.endsWith('.test.ts') &&
        (words.length === 0 || words.some((word) => file.includes(word))),
    )
    .map((file) => `test/${suite}/${file}`)
    .sort();

/** Runs tests that leave their counts, by file, in the file that HILLFORT_RESULTS names. */
async function countsByFile(files, run) {
  const results = (process.env.HILLFORT_RESULTS = resolve('test-results/counts.json'));
  rmSync(results, { force: true });
  const ok = await run(files);
  if (!existsSync(results)) throw new Error('The suite ended without a result.');
  const counts = JSON.parse(readFileSync(results, 'utf8'));
  return ok || Object.values(counts).some(({ failed }) => failed > 0)
    ? counts
    : { '': { failed: 1 } };
}

const sum = (counts) =>
  Object.fromEntries(
    ['passed', 'failed', 'skipped'].map((key) => [
      key,
      counts.reduce((total, each) => total + (each[key] ?? 0), 0),
    ]),
  );

const counted = async (suite, run) => sum(Object.values(await countsByFile(filesOf(suite), run)));

const mocha =
  (timeout, ...options) =>
  (files) =>
    node([
      '--import',
      'tsx',
      'node_modules/mocha/bin/mocha.js',
      '--reporter',
      resolve('test/support/reporter.cjs'),
      '--timeout',
      timeout,
      '--exit',
      ...options,
      ...flags,
      ...files,
    ]);

let built = false;
function build() {
  if (!built && !node(['esbuild.mjs'])) throw new Error('The build failed.');
  built = true;
}

async function inBrowser(suite) {
  chromiumPath();
  codeServerCommand();
  if (!node(['scripts/package.mjs'], ['ignore', 'ignore', 'inherit']))
    throw new Error('Packaging failed.');
  const run = mocha('240s', '--require', './test/support/vscodeHooks.ts');
  const counts = await countsByFile(filesOf(suite), run);
  // The workbench has races of its own, such as a tooltip that takes a click. In a run of everything,
  // a file that fails gets one more, whole and in a new window, and the output says so.
  const failed = Object.keys(counts).filter((file) => counts[file].failed > 0);
  if (!only && failed.length > 0 && !failed.includes('')) {
    console.log(`Running again, after a failure: ${failed.join(', ')}`);
    Object.assign(counts, await countsByFile(failed, run));
  }
  return sum(Object.values(counts));
}

const steps = {
  // First, because it generates files that the checks read.
  build: () => (build(), {}),
  lint: () => check('node_modules/eslint/bin/eslint.js', '.'),
  types: () => check('node_modules/typescript/bin/tsc'),
  unit: () => (build(), counted('unit', mocha('120s'))),
  host: () => (build(), counted('host', runHostSuite)),
  browser: () => inBrowser('browser'),
};
const onRequest = { journey: () => inBrowser('journey') };

mkdirSync('test-results', { recursive: true });
const total = { passed: 0, failed: 0, skipped: 0 };
for (const [name, step] of only
  ? [[only, { ...steps, ...onRequest }[only]]]
  : Object.entries(steps)) {
  console.log(`\n== ${name}`);
  let counts;
  try {
    counts = await step();
  } catch (error) {
    const skip = error instanceof Unavailable && process.env.CI !== 'true';
    console.log(
      `${skip ? 'Skipped' : 'Failed'}: ${error instanceof Unavailable ? error.message : error.stack}`,
    );
    counts = skip ? { skipped: 1 } : { failed: 1 };
  }
  for (const key of Object.keys(total)) total[key] += counts[key] ?? 0;
}
if (total.skipped > 0 && !process.env.HILLFORT_FIXTURES)
  console.log('\nTests on outside files run when HILLFORT_FIXTURES names their folder.');
console.log(
  `\n${total.passed} passed, ${total.failed} failed${total.skipped > 0 ? `, ${total.skipped} skipped` : ''}`,
);
process.exit(total.failed > 0 ? 1 : 0);
