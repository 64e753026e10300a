import { cpSync, existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { launchBrowser } from './browser.mjs';
import { startCodeServer } from './codeServer.mjs';
import { downloadedVsCode } from './programs.mjs';

const GIVE_UP_MS = 300_000;

async function bundleTests(files) {
  const outfile = resolve('.vscode-test/host/tests.cjs');
  const loaders = files.map((file) => `() => require(${JSON.stringify(`./${file}`)})`);
  const contents = `exports.run = () => require('./test/host/runSuite').runSuite([${loaders}]);`;
  await build({
    stdin: { contents, resolveDir: '.' },
    outfile,
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
    external: ['vscode', 'mocha'],
  });
  return outfile;
}

async function onDesktop(vscodeExecutablePath, folder, paths) {
  const { runTests } = await import('@vscode/test-electron');
  const launchArgs = [folder, '--disable-extensions', '--disable-workspace-trust'];
  return runTests({ vscodeExecutablePath, launchArgs, ...paths }).then(
    () => true,
    () => false,
  );
}

async function inCodeServer(home, folder, paths) {
  const browser = await launchBrowser();
  let server;
  try {
    server = await startCodeServer({ home, settings: { 'hillfort.quality': 'low' } });
    const page = await browser.newPage({ viewport: { width: 900, height: 600 } });
    let finish;
    const exitCode = new Promise((resolve) => (finish = resolve));
    setTimeout(finish, GIVE_UP_MS, 'timeout').unref();
    await page.exposeFunction('codeAutomationExit', finish);
    const errors = [];
    await page.exposeFunction(
      'codeAutomationLog',
      (type, args) => type === 'error' && errors.push(args.join(' ')),
    );
    await page.goto(server.windowUrl(folder, paths));
    const passed = (await exitCode) === 0;
    if (!passed) console.log(errors.join('\n'));
    return passed;
  } finally {
    server?.stop();
    await browser.close();
  }
}

/** Runs mocha inside the extension host, on a copy of the sample project. */
export async function runHostSuite(files, results) {
  process.env.HILLFORT_RESULTS = results;
  const home = realpathSync.native(mkdtempSync(join(tmpdir(), 'hillfort-host-')));
  const folder = join(home, 'project');
  const report = (process.env.HILLFORT_REPORT = join(home, 'report.txt'));
  cpSync('sample', folder, { recursive: true });
  const paths = {
    extensionDevelopmentPath: resolve('.'),
    extensionTestsPath: await bundleTests(files),
  };
  try {
    const desktop = await downloadedVsCode();
    return await (desktop ? onDesktop(desktop, folder, paths) : inCodeServer(home, folder, paths));
  } finally {
    if (existsSync(report)) console.log(readFileSync(report, 'utf8'));
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }
}
