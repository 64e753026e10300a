const { writeFileSync } = process.getBuiltinModule('node:fs');
const { createRequire } = process.getBuiltinModule('node:module');
const { reporters } = createRequire(__filename)('mocha');

/** Mocha's usual output, and each file's counts and first failure for the summary of `npm test`. */
module.exports = class extends reporters.Spec {
  constructor(runner, options) {
    super(runner, options);
    const byFile = {};
    for (const [event, key] of Object.entries({
      pass: 'passed',
      fail: 'failed',
      pending: 'skipped',
    })) {
      runner.on(
        event,
        ({ file = '' }) => (byFile[file] ??= { passed: 0, failed: 0, skipped: 0 })[key]++,
      );
    }
    runner.on('fail', ({ file = '', title }, { message }) => {
      byFile[file].failure ??= `"${title}": ${String(message).split('\n')[0]}`;
    });
    runner.once('end', () => writeFileSync(process.env.HILLFORT_RESULTS, JSON.stringify(byFile)));
  }
};
