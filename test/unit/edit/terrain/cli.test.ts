import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filters } from '../../../../src/core/registry/filters';
import { levelFormat } from '../../../../src/core/model/level/level';
import { writeDocument } from '../../../../src/core/records/writeDocument';
import { folderWith, hillfort } from '../../../support/files';
import { builtInRegistry } from '../../../../src/core/base/registry';
import { dressed, filtered, hills } from './support';

const FILE = 'a.level.json';
const read = (folder) => readFileSync(join(folder, FILE), 'utf8');

describe('hillfort filter', () => {
  const level = dressed(hills());
  const text = `// Ours.\n${writeDocument(levelFormat, level)}`;

  it('lists every filter', () => {
    const { stdout } = hillfort('.', 'filter', '--list');
    for (const { id } of filters(builtInRegistry).values())
      assert.match(stdout, new RegExp(`^${id} `, 'm'));
  });

  it('takes parameters and the constraint as flags, and keeps comments', async () => {
    const folder = folderWith({ [FILE]: text });
    const flags = ['--seed', '5', '--protect', 'Keep', '--min-height', '-2', '--water', 'out'];
    assert.equal(hillfort(folder, 'filter', 'erode', FILE, ...flags).status, 0);
    const expected = await filtered(
      level,
      'erode',
      { seed: 5 },
      { protect: ['keep'], minHeight: -2 },
    );
    assert.equal(read(folder), `// Ours.\n${writeDocument(levelFormat, expected)}`);
  });

  it('names a fault and leaves the file alone', () => {
    const folder = folderWith({ [FILE]: text });
    for (const [args, status, message] of [
      [['melt', FILE], 2, /no filter "melt"/],
      [['terrace', FILE, '--step', '0'], 2, /--step/],
      [['paint', FILE], 2, /--layer/],
      [['smooth', FILE, '--confine', 'lost'], 1, /a\.level\.json: There is no mask "lost"/],
    ]) {
      const result = hillfort(folder, 'filter', ...args);
      assert.equal(result.status, status);
      assert.match(result.stderr, message);
    }
    assert.equal(read(folder), text);
  });
});
