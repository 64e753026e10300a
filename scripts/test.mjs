// Usage: npm test [-- SUITE [WORD...] [--FLAG...]]. Words pick files by path; flags go to mocha.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { resolve } from 'node:path';
import { runHostSuite } from './tools/hostSuite.mjs';
import { chromiumPath, codeServerCommand, Unavailable } from './tools/programs.mjs';
import { sum, summaryOf, withRerun } from './tools/summary.mjs';

const [only, ...rest] = process.argv.slice(2);
const flags = rest.filter((argument) => argument.startsWith('-'));
const words = rest.filter((argument) => !flags.includes(argument));

/** Given a list of `lines`, it runs behind other work, and adds its output to those. */
async function node(args, { lines, env } = {}) {
  const child = spawn(process.execPath, args, {
    stdio: lines ? 'pipe' : 'inherit',
    env: { ...process.env, ...env },
  });
  if (lines) {
    setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (text) => lines.push(text));
  }
  return (await once(child, 'close'))[0] === 0;
}

const check = async (args, lines) =>
  (await node(args, { lines })) ? { passed: 1 } : { failed: 1 };

const filesOf = (suite) =>
  readdirSync(`test/${suite}`, { recursive: true })
    .filter(
      (file) =>
        file.endsWith('.test.ts') &&
        (words.length === 0 || words.some((word) => file.includes(word))),
    )
    .map((file) => `test/${suite}/${file}`)
    .sort();

/** Runs tests that leave their counts, by file, where `run` is told to. */
async function countsByFile(suite, run, files = filesOf(suite)) {
  const results = resolve(`test-results/${suite}.json`);
  rmSync(results, { force: true });
  const ok = await run(files, results);
  if (!existsSync(results)) throw new Error('The suite ended without a result.');
  const counts = JSON.parse(readFileSync(results, 'utf8'));
  return ok || Object.values(counts).some(({ failed }) => failed > 0)
    ? counts
    : { '': { failed: 1 } };
}

const MOCHA = [
  '--import',
  'tsx',
  'node_modules/mocha/bin/mocha.js',
  '--timeout',
  '240s',
  '--exit',
  '--reporter',
  resolve('test/support/reporter.cjs'),
];

const mocha = (options, lines) => (files, results) =>
  node([...MOCHA, ...options, ...flags, ...files], { lines, env: { HILLFORT_RESULTS: results } });

async function inBrowser(suite) {
  chromiumPath();
  codeServerCommand();
  const run = mocha(['--require', './test/support/vscodeHooks.ts']);
  const counts = await countsByFile(suite, run);
  // The workbench has races of its own, such as a tooltip that takes a click. In a run of everything,
  // a file that fails gets one more, whole and in a new window, and the summary names its first failure.
  const failed = Object.keys(counts).filter((file) => counts[file].failed > 0);
  if (!only && failed.length > 0 && !failed.includes('')) {
    console.log(`Running again, after a failure: ${failed.join(', ')}`);
    return sum(withRerun(counts, await countsByFile(suite, run, failed)));
  }
  return sum(counts);
}

const steps = {
  lint: (lines) => check(['node_modules/eslint/bin/eslint.js', '.'], lines),
  types: (lines) => check(['node_modules/typescript/bin/tsc'], lines),
  unit: async (lines) => sum(await countsByFile('unit', mocha([], lines))),
  host: async () => sum(await countsByFile('host', runHostSuite)),
  browser: () => inBrowser('browser'),
  journey: () => inBrowser('journey'),
  engines: async () => sum(await countsByFile('engines', mocha([]))),
};

async function runSteps(names, lines) {
  const say = (text) => (lines ? lines.push(`${text}\n`) : console.log(text));
  const counts = [];
  for (const name of names) {
    say(`\n== ${name}`);
    try {
      counts.push(await steps[name](lines));
    } catch (error) {
      const skip = error instanceof Unavailable && process.env.CI !== 'true';
      say(
        `${skip ? 'Skipped' : 'Failed'}: ${error instanceof Unavailable ? error.message : error.stack}`,
      );
      counts.push(skip ? { skipped: 1 } : { failed: 1 });
    }
  }
  return sum(counts);
}

/** VS Code leaves the processor idle much of the time, so the other checks run behind it. */
async function runAll() {
  process.env.HILLFORT_SCREENSHOTS ??= 'failures';
  const lines = [];
  const counts = await Promise.all([
    runSteps(['host', 'browser']),
    runSteps(['lint', 'types', 'unit'], lines),
  ]);
  console.log(lines.join(''));
  return sum(counts);
}

mkdirSync('test-results', { recursive: true });
const output = [];
const built = await node(
  [['unit', 'engines'].includes(only) ? 'esbuild.mjs' : 'scripts/package.mjs'],
  {
    lines: output,
  },
);
if (!built) console.log(output.join(''));
const totals = built ? await (only ? runSteps([only]) : runAll()) : { failed: 1 };
if (totals.skipped > 0 && !process.env.HILLFORT_FIXTURES)
  console.log('\nTests on outside files run when HILLFORT_FIXTURES names their folder.');
// Ends once all is written, which a pipe takes a moment for.
process.stdout.write(`\n${summaryOf(totals)}`, () => process.exit(totals.failed > 0 ? 1 : 0));
