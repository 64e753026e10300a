// Runs a page of the manual as a reader would. Each `##` section starts in a new copy of the sample.
// A block whose first line is a comment that starts with a file's name is saved as that file. The
// lines of an `sh` block are run, and must succeed unless they end in `# fails`. Each line of a `text`
// block must be in what the commands before it printed. All TypeScript must pass `tsc --strict`.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { programFor } from '../unit/io/support';
import { sampleWith, writeFiles } from './files';

export const TSC = [
  resolve('node_modules/typescript/bin/tsc'),
  ...['--strict', '--module', 'nodenext', '--target', 'es2022', '--skipDefaultLibCheck'],
];

export const sectionsWithExamples = (page) =>
  readFileSync(page, 'utf8')
    .split(/^## /m)
    .map((text) => ({
      title: text.split('\n', 1)[0],
      blocks: [...text.matchAll(/^```(\w+)\n([^]*?)^```/gm)].map(([, language, code]) => ({
        language,
        code,
        file: /^(?:\/\/|\/\*) ([\w/-]+(?:\.\w+)+)/.exec(code)?.[1],
      })),
    }))
    .filter(({ blocks }) => blocks.length > 0);

function commandOf(test, folder, [program, ...args]) {
  if (program === 'hillfort')
    return [process.execPath, 'node_modules/hillfort/dist/cli.js', ...args];
  if (program === 'npx' && args[0] === 'tsx')
    return [process.execPath, resolve('node_modules/tsx/dist/cli.mjs'), ...args.slice(1)];
  if (program === 'cc')
    return [programFor(test, 'gcc', 'gcc'), '-std=c99', '-Wall', '-Wextra', '-Werror', ...args];
  assert.match(program, /^\.\//, 'The examples can run hillfort, npx tsx, cc and what cc made.');
  return [join(folder, program), ...args];
}

/** `installed` is a project that has the package in its node_modules. */
export function runExamples(test, { blocks }, installed) {
  const folder = sampleWith({ 'package.json': '{"type": "module"}' });
  symlinkSync(join(installed, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const run = ([program, ...args], fails = false) => {
    const { status, stdout, stderr } = spawnSync(program, args, { cwd: folder, encoding: 'utf8' });
    assert.equal(status !== 0, fails, `${args.join(' ')}\n${stdout}${stderr}`);
    return stdout + stderr;
  };

  let printed = '';
  for (const { language, code, file } of blocks) {
    const lines = code.trimEnd().split('\n');
    if (language === 'sh') {
      const outputs = lines.map((line) =>
        run(commandOf(test, folder, line.replace(/ +#.*/, '').split(' ')), /# fails/i.test(line)),
      );
      printed = outputs.join('');
    } else if (language === 'text') {
      for (const line of lines) assert.ok(printed.includes(line), `${line}\nis not in\n${printed}`);
    } else {
      assert.ok(file, `This example names no file, so it cannot be run:\n${code}`);
      writeFiles(folder, { [file]: code });
    }
  }
  const sources = blocks.map(({ file }) => file).filter((file) => file?.endsWith('.ts'));
  if (sources.length > 0) run([process.execPath, ...TSC, '--noEmit', ...new Set(sources)]);
}
