// What works is shown by the examples in docs/programming.md, which package.test.ts runs.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { unzipSync } from 'fflate';
import { decodeText, encodeText } from '../../../../src/core/base/text';
import { zipOf } from '../../../../src/core/io/archive/pack';
import { unpack } from '../../../../src/core/io/archive/unpack';
import { TSC } from '../../../support/examples';
import { folderWith, hillfort, writeFiles } from '../../../support/files';
import { PLUGIN, pluginFolder, YARD, yardText } from '../../../support/plugins';

describe('the example of New Plug-in', () => {
  it('passes tsc with the one file of types that comes with it, which catches a wrong name', () => {
    const example = readFileSync('examples/plugin/studio.ts', 'utf8');
    const files = {
      'types.d.ts': readFileSync('dist/starter/hillfort-plugin.d.ts'),
      'right.ts': example,
      'wrong.ts': example.replace('run(level, { by })', 'run(level, { bye: by })'),
    };
    const args = [...TSC, '--noEmit', '--lib', 'es2022', ...Object.keys(files)];
    const { stdout } = spawnSync(process.execPath, args, {
      cwd: folderWith(files),
      encoding: 'utf8',
    });
    assert.match(stdout, /^wrong.ts.* 'bye' does not exist.*\s*$/);
  });
});

describe('plug-ins on the command line', () => {
  it('are trusted by HILLFORT_TRUST=1, keep out of its JSON, and cannot keep it running', () => {
    const folder = pluginFolder(
      `rules: [{ id: 'a', check() { console.log('noise'); setInterval(() => {}, 9); return [{ message: 'm' }]; } }]`,
      { 'Tools/bad.ts': '\nconst = 1;' },
      { plugins: [PLUGIN, 'Tools/bad.ts'] },
    );
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [resolve('dist/cli.js'), 'check', '--json', 'yard.level.json'],
      {
        cwd: join(folder, 'Levels'),
        env: { ...process.env, HILLFORT_TRUST: '1' },
        encoding: 'utf8',
      },
    );
    assert.deepEqual(
      JSON.parse(stdout).problems.map(({ file, line, code }) => [file, line, code]),
      [
        ['yard.level.json', 1, 'a'],
        ['../Tools/bad.ts', 2, 'plugin'],
      ],
    );
    assert.deepEqual([status, stderr], [1, '[plug-in] noise\n']);
  });

  it('are run neither by a merge nor by pack, which leaves them out', () => {
    const folder = pluginFolder('');
    const mark = join(folder, 'ran');
    writeFiles(folder, {
      [PLUGIN]: `import fs from 'node:fs'; fs.writeFileSync(${JSON.stringify(mark)}, ''); export default {};`,
      'Levels/base.level.json': yardText(),
      'Levels/theirs.level.json': yardText({ settings: { name: 'Yard' } }),
    });
    const merged = hillfort(
      folder,
      '--trust',
      'merge',
      'Levels/base.level.json',
      YARD,
      'Levels/theirs.level.json',
    );
    assert.equal(merged.status, 0, merged.stderr);
    assert.equal(hillfort(folder, '--trust', 'pack', YARD, '-o', 'yard.zip').status, 0);
    const packed = unzipSync(readFileSync(join(folder, 'yard.zip')));
    assert.deepEqual(Object.keys(packed).sort(), [YARD, 'hillfort.json']);
    assert.deepEqual(JSON.parse(decodeText(packed['hillfort.json'])), {});
    assert.ok(!existsSync(mark));
  });

  it('are taken out of an archive that somebody else has made', async () => {
    const config =
      '{"plugins": ["a.ts"], "rules": {}, "\\u0070lugins": ["a.ts"], "game": {"command": ["x"]}}';
    const files = { [YARD]: yardText(), 'Levels/Hillfort.json': config };
    const zip = zipOf(
      new Map(Object.entries(files).map(([name, text]) => [name, encodeText(text)])),
    );
    assert.deepEqual(JSON.parse(decodeText((await unpack(zip)).get('Levels/Hillfort.json'))), {
      rules: {},
    });
  });
});
