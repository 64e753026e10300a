import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Type } from '@sinclair/typebox';
import { buildProgram } from '../../src/cli/program';
import { builtInRegistry } from '../../src/core/base/registry';
import { decodeText } from '../../src/core/base/text';
import { defineFilter } from '../../src/core/edit/filters/filter';
import { defineNode as defineGeneratorNode } from '../../src/core/edit/generators/generatorNode';
import { openProject } from '../../src/core/io/project/project';
import { defineComponent } from '../../src/core/model/components/componentType';
import { defineGraphKind } from '../../src/core/model/graphs/graphKind';
import { emptyLevel } from '../../src/core/model/level/level';
import { flow, IN } from '../../src/core/model/scripts/pins';
import { defineNode } from '../../src/core/model/scripts/scriptNode';
import { withPlugin } from '../../src/core/registry/plugin';
import { groundHeight } from '../../src/core/scene/terrain/ground';
import { corePath, disk } from '../../src/node/disk';
import { readLevelFile } from '../../src/node/recordFiles';
import { folderWith } from '../support/files';
import { scriptJson, withScript } from '../support/game';

const withNames = (level, names) => ({
  ...level,
  entities: level.entities.with(names.map((name) => [name, { name }])),
});

const studio = {
  components: [
    defineComponent({
      type: 'purse',
      description: 'Holds gold.',
      icon: 'gift',
      fields: { gold: Type.Integer({ default: 7 }) },
    }),
  ],
  graphKinds: [
    defineGraphKind({
      kind: 'zipLine',
      description: 'A rope.',
      color: '#ffffff',
      fields: { speed: Type.Number({ default: 4 }) },
    }),
  ],
  scriptNodes: [
    defineNode({
      type: 'ifRich',
      title: 'If Rich',
      category: 'Flow',
      description: 'Goes on if the owner has seven gold.',
      inputs: [IN],
      outputs: [flow('rich')],
      run: ({ world, self }) => (world.getVariable(self, 'purse', 'gold') === 7 ? ['rich'] : []),
    }),
  ],
  generatorNodes: [
    defineGeneratorNode({
      type: 'nine',
      title: 'Nine',
      category: 'Sources',
      description: 'Nine, everywhere.',
      prepare: (node) => void node.output().fill(9),
    }),
  ],
  filters: [
    defineFilter({
      id: 'add-marker',
      title: 'Add Marker',
      description: 'Adds an entity.',
      params: Type.Object({ label: Type.String({ description: 'Its name.', default: 'x' }) }),
      withoutTerrain: true,
      run: (level, { label }) => withNames(level, [label]),
    }),
  ],
  rules: [
    {
      id: 'unnamed-entity',
      description: 'An entity has no name.',
      severity: 'warning',
      check: (level) =>
        [...level.entities]
          .filter(([, { name }]) => !name)
          .map(([id]) => ({ message: `"${id}" has no name.`, at: { table: 'entities', id } })),
    },
  ],
  importers: [
    {
      id: 'names',
      expects: 'a list of names',
      params: Type.Object({}),
      accepts: ({ name }) => name.endsWith('.names'),
      run: ({ bytes }) => ({
        level: withNames(emptyLevel, decodeText(bytes).split(' ')),
        report: [],
      }),
    },
  ],
  exporters: [
    {
      extension: '.names',
      run: async ({ level }) => ({
        content: (await level()).entities
          .sorted()
          .map(([id]) => id)
          .join(' '),
      }),
    },
  ],
};
const registry = withPlugin(builtInRegistry, studio);

function project(files = {}) {
  const all = {
    'Levels/camp.level.json': {
      format: 1,
      entities: {
        start: { name: 'Start', components: { start: { type: 'playerStart' } } },
        miser: { components: { purse: { type: 'purse' }, ...withScript('count') } },
      },
      graphNodes: { rope: { kind: 'zipLine', speed: 2 } },
    },
    'Scripts/count.script.json': scriptJson({ begin: 'beginPlay', rich: 'ifRich', win: 'win' }, [
      'begin > rich',
      'rich.rich > win',
    ]),
    'Tests/rich.playtest.json': { format: 1, level: 'camp', steps: [{ expectOutcome: 'won' }] },
    ...files,
  };
  const root = folderWith(
    Object.fromEntries(Object.entries(all).map(([name, json]) => [name, JSON.stringify(json)])),
  );
  return { root, level: join(root, 'Levels/camp.level.json') };
}

/** Runs the command line in this process, and returns what it prints. */
async function cli(using, ...args) {
  const [lines, { log }] = [[], console];
  console.log = (line) => lines.push(line);
  try {
    await buildProgram(using).parseAsync(args, { from: 'user' });
  } finally {
    console.log = log;
    process.exitCode = undefined;
  }
  return lines.join('\n');
}

const problemCodes = async (using, root) =>
  new Set(JSON.parse(await cli(using, 'check', root, '--json')).problems.map(({ code }) => code));

describe('what is added to a registry', () => {
  it('is known to check, and unknown to the built-in registry', async () => {
    const { root } = project();
    assert.deepEqual(await problemCodes(registry, root), new Set(['unnamed-entity']));
    assert.deepEqual(
      await problemCodes(builtInRegistry, root),
      new Set(['unknown-component', 'unknown-graph-kind', 'unknown-node']),
    );
  });

  it('can be turned off in hillfort.json, if it is a rule', async () => {
    const { root } = project({ 'hillfort.json': { rules: { 'unnamed-entity': false } } });
    assert.deepEqual(await problemCodes(registry, root), new Set());
  });

  it("runs in Play: a node reads a component's default", async () => {
    const { root } = project();
    assert.match(await cli(registry, 'play', root), /1 passed and 0 failed/);
    assert.match(await cli(builtInRegistry, 'play', root), /0 passed and 1 failed/);
  });

  it('gets a command with flags, if it is a filter', async () => {
    const { level } = project();
    assert.match(await cli(registry, 'filter', '--list'), /^add-marker +Adds an entity/m);
    await cli(registry, 'filter', 'add-marker', level, '--label', 'well');
    assert.deepEqual((await readLevelFile(level)).doc.entities.get('well'), { name: 'well' });
  });

  it('makes terrain, if it is a generator node', async () => {
    const { root } = project({
      'Generators/nine.generator.json': scriptJson({ nine: 'nine', out: 'heightOutput' }, [
        'nine.value > out.value',
      ]),
    });
    const level = join(root, 'Levels/flat.level.json');
    await cli(registry, 'new', level, '--template', 'flat', '--size', '33');
    await cli(registry, 'filter', 'generate', level, '--generator', 'nine');
    assert.equal(Math.round(groundHeight((await readLevelFile(level)).doc, 4, 4)), 9);
  });

  it('writes and reads a format of its own', async () => {
    const { root, level } = project();
    const [names, copy] = [join(root, 'camp.names'), join(root, 'Levels/copy.level.json')];
    await cli(registry, 'export', level, '-o', names);
    assert.equal(readFileSync(names, 'utf8'), 'miser start');
    await cli(registry, 'import', names, '-o', copy);
    assert.deepEqual((await readLevelFile(copy)).doc.entities.get('miser'), { name: 'miser' });
  });

  it('leaves the catalog plain data, which a view or a baked file can hold', async () => {
    const root = corePath(project().root);
    const { catalog } = await openProject(disk, root, registry);
    assert.deepEqual(structuredClone(catalog), (await openProject(disk, root)).catalog);
  });

  it('cannot take a name that is in use', () => {
    const [filter] = studio.filters;
    for (const [base, filters, id] of [
      [builtInRegistry, [{ ...filter, id: 'erode' }], 'erode'],
      [builtInRegistry, [filter, filter], filter.id],
      [registry, [filter], filter.id],
    ]) {
      assert.throws(() => withPlugin(base, { filters }), {
        message: `"${id}" is among the filters already.`,
      });
    }
  });
});
