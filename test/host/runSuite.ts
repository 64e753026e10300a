import { appendFileSync } from 'node:fs';
import { format } from 'node:util';
import { Mocha } from 'mocha';
import Reporter from '../support/reporter.cjs';

/** Runs bundled test files. The report goes to a file, since an extension host has no terminal. */
export function runSuite(loaders) {
  Mocha.reporters.Base.consoleLog = (...args) =>
    appendFileSync(process.env.HILLFORT_REPORT, `${format(...args)}\n`);
  const mocha = new Mocha({ reporter: Reporter, timeout: 60_000 });
  mocha.suite.emit('pre-require', globalThis, 'host', mocha);
  for (const load of loaders) load();
  return new Promise((resolve, reject) => {
    mocha.run((failures) =>
      failures > 0 ? reject(new Error(`${failures} failed`)) : resolve(undefined),
    );
  });
}
