import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bake, readSources } from '../../../../src/core/io/baked/bake';
import { bakedJson } from '../../../../src/core/io/baked/bakedJson';
import { readBaked } from '../../../../src/core/io/baked/readBaked';
import { plainValues } from '../../../../src/core/io/baked/rows';
import { encodeText } from '../../../../src/core/base/text';
import { LoadedLevel } from '../../../../src/runtime/loadedLevel';
import { sectionsWithExamples } from '../../../support/examples';
import { folderWith, hillfort, writeFiles } from '../../../support/files';
import { LEVEL, servedFiles } from '../support';

/** The manual's RPG: its hillfort.json, and a level with a loot table, a dialogue and spawn waves. */
const rpgProject = () =>
  Object.fromEntries(
    sectionsWithExamples('docs/programming.md')
      .find(({ title }) => title === 'Generated types')
      .blocks.filter(({ file }) => file?.endsWith('.json'))
      .map(({ file, code }) => [file, code]),
  );

async function baked(variables, rows, preset = 'gltf') {
  const files = servedFiles({
    'hillfort.json': JSON.stringify({ components: { It: { variables } } }),
  });
  const entities = rows.map((row, at) => [
    `e${at}`,
    { components: { it: { type: 'It', ...row } } },
  ]);
  const text = JSON.stringify({ format: 1, entities: Object.fromEntries(entities) });
  const bytes = await bake(await readSources(files, '', LEVEL, encodeText(text)), preset);
  return new LoadedLevel(readBaked(bytes), 'baked');
}

const layoutOf = ({ columns }) =>
  Object.fromEntries([...columns].map(([name, each]) => [name, [each.type, ...plainValues(each)]]));

describe('declared variables in a baked file', () => {
  const WAVES = {
    waves: {
      type: 'list',
      of: {
        type: 'struct',
        fields: {
          at: { type: 'vector', unit: 'm' },
          'leader/boss': { type: 'entity' },
          traits: { type: 'flags', choices: ['fast', 'armed'] },
          counts: { type: 'list', of: { type: 'integer', bits: 32 } },
        },
      },
    },
  };
  const ROWS = [
    { waves: [{ at: [1, 2, 3], traits: ['armed'], counts: [4, 5] }] },
    {},
    { waves: [{ counts: [6] }] },
  ];

  it('have 32 bits only where that is declared', async () => {
    const variables = {
      a: { type: 'number' },
      b: { type: 'integer' },
      c: { type: 'number', bits: 32 },
      d: { type: 'integer', bits: 32 },
    };
    const level = await baked(variables, [{ a: 0.1, b: 2 ** 40, c: 0.1, d: -7 }]);
    const { a, b, c, d } = layoutOf(level.section('components', 'It'));
    assert.deepEqual(
      [a, b, c, d],
      [
        ['f64', 0.1],
        ['f64', 2 ** 40],
        ['f32', 0.1],
        ['i32', -7],
      ],
    );
    assert.deepEqual(level.sectionsOf('fields'), []);
  });

  it('are refused if the preset takes them past 32 bits', async () => {
    const far = { type: 'integer', bits: 32, unit: 'm' };
    await assert.rejects(baked({ far }, [{ far: 2 ** 30 }], 'unreal'), /"far".*32 bits/);
  });

  it('are laid out as the manual says, in the axes of the preset', async () => {
    const level = await baked(WAVES, ROWS, 'unreal');
    assert.deepEqual(
      Object.fromEntries(level.sectionsOf('fields').map((each) => [each.name, layoutOf(each)])),
      {
        'components/It': { '/waves': ['u32', 0, 1, 1, 0, 1, 1] },
        'components/It/waves/*': {
          '/at': ['f32', 100, 300, 200, 0, 0, 0],
          '/leader~1boss': ['text', '', ''],
          '/traits/fast': ['u8', 0, 0],
          '/traits/armed': ['u8', 1, 0],
          '/counts': ['u32', 0, 2, 2, 1],
        },
        'components/It/waves/*/counts/*': { '': ['i32', 4, 5, 6] },
      },
    );
  });

  it('come back nested and complete from the loader and the JSON export', async () => {
    const level = await baked(WAVES, ROWS);
    const expected = [
      [{ at: [1, 2, 3], 'leader/boss': '', traits: ['armed'], counts: [4, 5] }],
      [],
      [{ at: [0, 0, 0], 'leader/boss': '', traits: [], counts: [6] }],
    ];
    const found = level.componentsOfType('It');
    assert.deepEqual(
      found.map(({ component }) => component.waves),
      expected,
    );
    assert.deepEqual([found[2].entity.id, found[2].id], ['e2', 'it']);
    const { sections } = JSON.parse(bakedJson(level));
    assert.deepEqual(sections.find(({ name }) => name === 'It').columns.waves, expected);
    assert.ok(sections.every(({ kind }) => kind !== 'fields'));
  });
});

describe('hillfort types', function () {
  this.timeout(60_000);

  it('fails --check until the file is written, and again when the project changes', () => {
    const root = folderWith(rpgProject());
    const types = (...flags) =>
      hillfort(join(root, 'Levels'), 'types', '-o', '../game.h', ...flags);
    assert.equal(types().status, 0);
    const written = readFileSync(join(root, 'game.h'), 'utf8');
    writeFiles(root, { 'game.h': written.replaceAll('\n', '\r\n') });
    assert.equal(types('--check').status, 0);
    writeFiles(root, { 'game.h': written, 'Levels/caves/deep.level.json': '{"format": 1}' });
    const { status, stderr } = types('--check');
    assert.deepEqual([status, readFileSync(join(root, 'game.h'), 'utf8')], [1, written]);
    assert.match(stderr, /game\.h: The file is out of date/);
  });

  it('writes nothing from a hillfort.json with an error', () => {
    const root = folderWith({
      'hillfort.json': '{"components": {"A": {"variables": {"b": {"type": "nmber"}}}}}',
    });
    const { status, stderr } = hillfort(root, 'types', '-o', 'game.ts');
    assert.equal(status, 1);
    assert.match(stderr, /^hillfort\.json:1:\d+: .*Did you mean "number"/);
  });

  it("has the same values in a .glb's extras", () => {
    const root = folderWith(rpgProject());
    hillfort(root, 'export', 'Levels/crypt.level.json', '-o', 'crypt.glb');
    const glb = readFileSync(join(root, 'crypt.glb'));
    const { nodes } = JSON.parse(glb.subarray(20, 20 + glb.readUInt32LE(12)));
    assert.deepEqual(
      nodes.find(({ extras }) => extras?.id === 'hoard').extras.components.loot.drops,
      [
        { item: 'key', rarity: 'rare', chance: 0.25 },
        { item: 'crate', rarity: 'common', chance: 1 },
      ],
    );
  });
});
