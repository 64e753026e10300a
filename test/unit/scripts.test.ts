import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { listFiles, PackageManager } from '@vscode/vsce';
import { sum, summaryOf, withRerun } from '../../scripts/tools/summary.mjs';
import { folderWith } from '../support/files';

describe('the extension package', () => {
  let files;
  before(async () => {
    const listed = await listFiles({
      packageManager: PackageManager.None,
      readmePath: 'dist/readme.md',
    });
    files = listed.map((file) => (file === 'LICENSE' ? 'LICENSE.txt' : file));
  });

  it('has the licence of each library, bundled or copied', () => {
    const path = 'dist/THIRD-PARTY-NOTICES.txt';
    assert.ok(files.includes(path));
    const notices = readFileSync(path, 'utf8').split(/^=+\n(?=\S+ \d\S* \()/m);
    const noticeOf = (name) => notices.find((notice) => notice.startsWith(`${name} `));
    for (const name of ['three', 'ajv', 'commander', '@microsoft/fast-element'])
      assert.match(noticeOf(name), /Permission is hereby granted/, name);
    for (const name of ['draco3dgltf', '@dimforge/rapier3d-compat'])
      assert.match(noticeOf(name), /Apache License\s+Version 2\.0/, name);
    assert.match(noticeOf('@vscode/codicons'), /Attribution 4\.0/);
    assert.equal(noticeOf('mocha'), undefined);
  });

  it('has each script that the extension starts', () => {
    const scripts = readdirSync('src/extension', { recursive: true })
      .filter((file) => file.endsWith('.ts'))
      .flatMap(
        (file) => readFileSync(`src/extension/${file}`, 'utf8').match(/dist\/\S+\.js\b/g) ?? [],
      );
    assert.ok(scripts.includes('dist/newLevel.js'));
    assert.deepEqual(
      scripts.filter((script) => !files.includes(script)),
      [],
    );
  });

  it('has no link to a file that it lacks, and none on the page that VS Code shows', () => {
    const linksIn = (page) =>
      [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) =>
        posix.join(posix.dirname(page), link),
      );
    assert.deepEqual(linksIn('dist/readme.md'), []);
    const links = files.filter((file) => file.endsWith('.md')).flatMap(linksIn);
    assert.ok(links.includes('docs/first-level.md'));
    assert.deepEqual(
      links.filter((link) => !files.includes(link)),
      [],
    );
  });
});

describe('npm install --global, in a fresh checkout', () => {
  it('installs what the build needs beside the checkout, and then builds', () => {
    const checkout = folderWith({
      'package.json': JSON.stringify({
        name: 'checkout',
        version: '1.0.0',
        scripts: { prepare: 'node run.mjs build.cjs' },
        devDependencies: { tsx: 'file:loader' },
      }),
      'loader/package.json': JSON.stringify({ name: 'tsx', version: '1.0.0' }),
      'loader/index.js': '',
      'run.mjs': readFileSync('scripts/run.mjs'),
      'build.cjs': 'require("fs").writeFileSync("built", "")',
    });
    const npm = (words) =>
      execSync(`npm ${words} --offline --no-audit --no-fund`, { cwd: checkout, stdio: 'pipe' });
    npm('install --package-lock-only --ignore-scripts');
    npm(`install --global --prefix "${folderWith()}" .`);
    assert.ok(existsSync(join(checkout, 'built')));
  });
});

describe('the summary of a test run', () => {
  const first = {
    'a.test.ts': { passed: 2, failed: 0, skipped: 0 },
    'b.test.ts': { passed: 1, failed: 1, skipped: 1, failure: '"saves": Timeout' },
  };
  const summary = (second) => summaryOf(sum([sum(withRerun(first, { 'b.test.ts': second }))]));

  it('names a file that passed only when run again, with its first failure', () => {
    assert.equal(
      summary({ passed: 3, failed: 0, skipped: 0 }),
      'Passed only when run again, which is a fault: b.test.ts: "saves": Timeout\n' +
        '5 passed, 0 failed, 1 file run again\n',
    );
  });

  it('counts a file that failed twice once', () => {
    assert.equal(summary(first['b.test.ts']), '3 passed, 1 failed, 1 skipped\n');
  });
});
