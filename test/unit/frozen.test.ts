import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { layerChannel, maskChannel, readSamples } from '../../src/core/model/heightfield/channel';
import { readHeights, readPaintedWater } from '../../src/core/model/heightfield/heights';
import { projectOfFile, readLevelFile } from '../../src/node/recordFiles';
import { Game, loadLevel } from '../../src/node/runtime';
import { folderWith, hillfort } from '../support/files';

const LEVEL = 'Levels/frozen.level.json';

// These files are as users stored them. If one fails, write a migration: never write the file again.
describe('files of format 1', () => {
  const folder = folderWith();
  before(() => cpSync('test/frozen/1', folder, { recursive: true }));

  it('all check without an error or a warning', () => {
    assert.match(hillfort(folder, 'check', '.').stdout, / 0 errors, 0 warnings/);
  });

  it('a level keeps its entities, graphs, terrain and doodads', async () => {
    const { entities, graphs } = JSON.parse(hillfort(folder, 'info', LEVEL, '--json').stdout);
    const { position, components } = entities.find(({ id }) => id === 'gate');
    assert.deepEqual(
      [position, components.lock.key, components.mover.duration, components.body.size],
      [[20, 1.01, 16], 'iron', 1, [5, 3.6, 0.4]],
    );
    assert.deepEqual(
      graphs.map(({ kind, links }) => [kind, links]),
      [
        ['road', 1],
        ['wall', 1],
        ['zipline', 0],
      ],
    );

    const { doc } = await readLevelFile(join(folder, LEVEL));
    const corner = { column: 38, row: 32, width: 1, depth: 1 };
    assert.equal(readHeights(doc, corner)[0].toFixed(3), '2.810');
    assert.deepEqual(
      [layerChannel('dirt'), maskChannel('camp')].map(
        (channel) => readSamples(doc, channel, corner)[0],
      ),
      [228, 224],
    );
    assert.deepEqual(
      [...readPaintedWater(doc, { column: 3, row: 0, width: 2, depth: 1 })],
      [-0.25, NaN],
    );
    assert.deepEqual(doc.doodads.get('0_0').at(1), {
      kind: 'pine',
      x: 9,
      y: 0.5,
      z: 15,
      yaw: 0,
      scale: 1,
      pitch: 3,
      roll: -2,
      source: 'forest',
    });
  });

  it('a project and its XML keep their meaning', async () => {
    const { catalog } = await projectOfFile(join(folder, LEVEL));
    assert.deepEqual(catalog.config.components.Lock.functions, ['pick']);
    assert.deepEqual(
      catalog.definitions.map(({ name, parts }) => [name, parts.length > 0]),
      [
        ['pine', true],
        ['gate', true],
        ['plate', true],
      ],
    );
  });

  it('scripts and a play-test still play', () => {
    assert.match(hillfort(folder, 'play', 'Tests').stdout, /1 passed and 0 failed/);
  });

  it('a generator still makes an island', () => {
    hillfort(folder, 'new', 'Levels/new.level.json', '--size', '65');
    assert.equal(
      hillfort(folder, 'filter', 'generate', 'Levels/new.level.json', '--generator', 'island')
        .status,
      0,
    );
    const { minHeight, maxHeight } = JSON.parse(
      hillfort(folder, 'info', 'Levels/new.level.json', '--json').stdout,
    ).terrain;
    assert.deepEqual([minHeight, maxHeight].map(Math.round), [-4, 8]);
  });

  it('a baked file still loads and plays by itself', async () => {
    const level = await loadLevel(join(folder, 'Shipped/frozen.level.bin'));
    assert.deepEqual(
      [level.settings.name, level.terrain.width, level.doodads.get('pine').count],
      ['Frozen', 40, 2],
    );
    const game = await Game.start(await level.playable());
    game.send('openGate');
    game.tick();
    assert.equal(game.messages[0].text, 'The camp gate is open.');
  });
});
