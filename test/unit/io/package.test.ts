import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runExamples, sectionsWithExamples } from '../../support/examples';
import { folderWith } from '../../support/files';

const LEFT_OUT = ['.git', '.vscode-test', 'dist', 'node_modules', 'test-results'];

const GAME = `
import { Game, loadLevel, type LoadedEntity } from 'hillfort/runtime';
const level = await loadLevel('isle');
const start: LoadedEntity = level.entities[0];
const heights: Float32Array | undefined = level.terrain?.heights;
// @ts-expect-error A name is text, and would pass as anything if its type were lost.
const name: number = level.settings.name;
const game = await Game.start(await level.playable());
console.log(JSON.stringify([name, level.source, start.components.start.type, heights?.length]));
game.dispose();
`;

const run = (cwd, program, ...args) =>
  execFileSync(program, args, {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
    shell: program === 'npm' && process.platform === 'win32',
  });

/** A new project with Hillfort installed. */
function install(source, ...npmFlags) {
  const game = folderWith({ 'package.json': '{"type": "module"}', 'game.ts': GAME });
  run(game, 'npm', 'install', '--no-audit', '--no-fund', ...npmFlags, source);
  return game;
}

/** Makes and bakes a level there, and plays it from TypeScript. */
function useFromOutside(game) {
  assert.deepEqual(
    readdirSync(join(game, 'node_modules')).filter((name) => !name.startsWith('.')),
    ['hillfort'],
  );
  const shipped = ['include/hillfort.h', 'dist/runtime.js', 'src', 'dist/webview'];
  assert.deepEqual(
    shipped.map((path) => existsSync(join(game, 'node_modules/hillfort', path))),
    [true, true, false, false],
  );

  const hillfort = (...args) => run(game, 'npm', 'exec', '--offline', '--', 'hillfort', ...args);
  hillfort('new', 'Levels/isle.level.json', '--size', '9');
  hillfort('bake', 'Levels');
  const tsc = resolve('node_modules/typescript/bin/tsc');
  run(
    game,
    process.execPath,
    tsc,
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    '--skipDefaultLibCheck',
    'game.ts',
  );
  assert.deepEqual(JSON.parse(run(game, process.execPath, 'game.js')), [
    'isle',
    'baked',
    'playerStart',
    81,
  ]);
}

describe('the npm package', function () {
  this.timeout(600_000);

  let game;
  before(() => {
    const folder = folderWith();
    // From a copy, because packing rebuilds dist/, which other tests are using.
    const checkout = folderWith();
    for (const name of readdirSync('.').filter((name) => !LEFT_OUT.includes(name)))
      cpSync(name, join(checkout, name), { recursive: true });
    symlinkSync(resolve('node_modules'), join(checkout, 'node_modules'), 'junction');
    run(checkout, 'npm', 'pack', '--pack-destination', folder);
    game = install(join(folder, readdirSync(folder)[0]), '--offline');
  });

  it('works outside the checkout, installed from npm pack', () => useFromOutside(game));

  for (const section of sectionsWithExamples('docs/programming.md'))
    it(`runs the manual's examples under "${section.title}"`, function () {
      runExamples(this, section, game);
    });

  // npm installs every development dependency to build it, which needs the registry and a minute.
  if (process.env.HILLFORT_GIT_INSTALL)
    it('works installed from a local Git URL', () =>
      useFromOutside(install(`git+${pathToFileURL(resolve('.'))}`)));
});
