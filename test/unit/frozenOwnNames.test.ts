import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { componentTypes } from '../../src/core/model/catalog/resolveComponents';
import { solid } from '../../src/core/model/components/builtIn/solid';
import { builtInComponents } from '../../src/core/model/components/registry';
import { builtInGraphKinds, graphKinds } from '../../src/core/model/graphs/kinds';
import { projectOfFile, readLevelFile } from '../../src/node/recordFiles';
import { Game } from '../../src/node/runtime';
import { folderWith, hillfort } from '../support/files';

const LEVEL = 'Levels/own.level.json';

describe('a project of format 1 that declares names which are built in now', () => {
  const folder = folderWith();
  let level, catalog;
  before(async () => {
    cpSync('test/frozen/1-own-names', folder, { recursive: true });
    level = (await readLevelFile(join(folder, LEVEL))).doc;
    ({ catalog } = await projectOfFile(join(folder, LEVEL)));
  });

  it('keeps its own variables', () => {
    const types = componentTypes(catalog.config);
    const known = [
      ...['solid', 'sound', 'interact'].map((type) => types.get(type)),
      graphKinds(catalog.config).get('row'),
    ];
    assert.deepEqual(
      known.map(({ fields }) => Object.keys(fields.properties)),
      [['size', 'shape'], ['volume'], ['verb'], ['spacing', 'object']],
    );
  });

  it('cannot take over a name of the first release', () => {
    const config = { components: { light: {} }, graphKinds: { road: {} } };
    assert.ok(builtInComponents.includes(componentTypes(config).get('light')));
    assert.ok(builtInGraphKinds.includes(graphKinds(config).get('road')));
  });

  it('plays with nothing built in acting on them', async () => {
    const game = await Game.start({ level, catalog });
    game.tick();
    assert.deepEqual(Array.from(game.scene.entities, ([id]) => id).sort(), [
      'bell',
      'block',
      'start',
    ]);
    assert.deepEqual(game.scene.entities.get('block').archetype.ofType(solid), []);
    assert.deepEqual(game.world.actors.get('block').component('solid').variables, {
      shape: 'blob',
      size: 5,
    });
    assert.deepEqual(game.world.actors.get('bell').component('sound').variables, {
      volume: 'loud',
    });
    assert.deepEqual(game.world.actors.get('bell').component('interact').variables, {
      verb: 'ring',
    });
  });

  it('is warned of each such name, and of nothing else, and can rename it', () => {
    const builtIn = [
      ...builtInComponents.map(({ type }) => type),
      ...builtInGraphKinds.map(({ kind }) => kind),
    ];
    const hidden = ['solid', 'sound', 'interact', 'row'].filter((name) => builtIn.includes(name));
    const { stdout } = hillfort(folder, 'check', '.');
    assert.deepEqual(
      [...stdout.matchAll(/"(\w+)" is also a built-in/g)].map(([, name]) => name),
      hidden,
    );
    assert.match(stdout, new RegExp(` 0 errors, ${hidden.length} warning`));

    assert.equal(hillfort(folder, 'rename', 'component', 'solid', 'Hard').status, 0);
    assert.match(
      readFileSync(join(folder, LEVEL), 'utf8'),
      /"type": "Hard", "shape": "blob", "size": 5/,
    );
  });
});
