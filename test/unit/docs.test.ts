import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { hillfort, sampleWith } from '../support/files';

const pages = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const commandsIn = (text) =>
  [...text.matchAll(/^```sh\n([^]*?)^```/gm)]
    .flatMap(([, block]) => block.replaceAll('\\\n', ' ').split('\n'))
    .filter((line) => line.startsWith('hillfort '))
    .map((line) =>
      [...line.replace(/\s+#.*/, '').matchAll(/"([^"]*)"|\S+/g)]
        .map(([word, quoted]) => quoted ?? word)
        .slice(1),
    );

describe('the manual', () => {
  it('has a line in the architecture for every folder of core and of the views', () => {
    const page = readFileSync('docs/architecture.md', 'utf8');
    const unlisted = ['src/core', 'src/three', 'webview'].flatMap((root) =>
      readdirSync(root, { recursive: true })
        .filter((path) => statSync(join(root, path)).isDirectory())
        .map((path) => path.replaceAll('\\', '/'))
        .filter(
          (path) => ![path, `${root}/${path}`].some((name) => page.includes(`| \`${name}/\``)),
        ),
    );
    assert.deepEqual(unlisted, []);
  });

  it('links only to files that exist', () => {
    const broken = pages.flatMap((page) =>
      [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)]
        .filter(([, link]) => !existsSync(join(dirname(page), link)))
        .map(([, link]) => `${page}: ${link}`),
    );
    assert.deepEqual(broken, []);
  });

  // The programmers' page needs the package installed, so package.test.ts runs it.
  for (const page of pages.filter((page) => page !== 'docs/programming.md')) {
    const commands = commandsIn(readFileSync(page, 'utf8'));
    if (commands.length === 0) continue;
    it(`has commands in ${page} that work in the sample`, () => {
      const folder = sampleWith();
      spawnSync('git', ['init', '-q'], { cwd: folder });
      for (const args of commands) {
        const { status, stdout, stderr } = hillfort(folder, ...args);
        assert.equal(status, 0, `hillfort ${args.join(' ')}\n${stdout}${stderr}`);
      }
    });
  }
});
