import assert from 'node:assert/strict';
import { runInThisContext } from 'node:vm';
import { ViewPlugins } from '../../../../src/api/plugin/inView';
import { generate } from '../../../../src/core/edit/generators/generate';
import { previewOf } from '../../../../src/core/edit/generators/preview';
import { newLevel } from '../../../../src/core/edit/templates/newLevel';
import { gridOf, xOf } from '../../../../src/core/model/heightfield/grid';
import { readHeights } from '../../../../src/core/model/heightfield/heights';
import { play, scriptOf, withScript } from '../../../support/game';
import { levelOf } from '../../../support/headlessEditor';
import { generatorWith } from '../../../support/nodeGraphs';
import { openWithPlugins, pluginFolder } from '../../../support/plugins';

const config = {
  components: {
    Drift: { variables: { by: { type: 'vector' } }, functions: ['halt'] },
  },
};

/** The catalog as a view has it: sent as JSON, with the script run again there. */
async function catalogInView(body) {
  const { catalog, problems } = await openWithPlugins(pluginFolder(body, {}, config));
  assert.deepEqual(problems, []);
  return new ViewPlugins(runInThisContext, console).attachTo(JSON.parse(JSON.stringify(catalog)));
}

const levelWith = (components) =>
  levelOf({
    entities: {
      start: { components: { start: { type: 'playerStart' } } },
      box: { position: [9, 0, 9], components },
    },
  });

describe("a plug-in's script nodes and behaviours", () => {
  const script = scriptOf(
    { begin: 'beginPlay', twice: ['twice', { of: 4 }], judge: 'judge', say: 'print' },
    ['begin > judge', 'twice.result > judge.value', 'judge.high > say', 'judge.word > say.text'],
  );
  const scripted = levelWith(withScript('s'));
  const TWICE = `{ type: 'twice', inputs: { of: { type: 'number' } }, outputs: { result: { type: 'number' } },
    compute: ({ of }) => ({ result: 2 * of }) }`;
  const judge = (run) =>
    `{ type: 'judge', inputs: { value: { type: 'number' } }, exits: ['low', 'high'], outputs: { word: { type: 'string' } }, run({ value }, { self }) { ${run} } }`;
  const NODES = `scriptNodes: [${judge("return { exit: value > 5 ? 'high' : 'low', word: self + value };")}, ${TWICE}]`;

  it('take values, give values and choose their exit', async () => {
    const { run, problems } = await play(
      scripted,
      { s: script },
      { catalog: await catalogInView(NODES) },
    );
    assert.deepEqual([run(0.1), problems], [['box8'], []]);
  });

  it('run in a game that imports the plug-in itself', async () => {
    const plugins = [runInThisContext(`({ ${NODES} })`)];
    assert.deepEqual((await play(scripted, { s: script }, { plugins })).run(0.1), ['box8']);
  });

  for (const [code, expected] of [
    [
      '\nfor (;;);',
      /^Judge \("judge"\) in the script "s" failed.* Tools\/studio.ts:4: .*ran for more than 1 s/,
    ],
    ['return { exit: "up" };', /Tools\/studio.ts:3: The node "judge" failed: It has no exit "up"/],
  ])
    it(`stop only their own flow: ${JSON.stringify(code)}`, async () => {
      const catalog = await catalogInView(`scriptNodes: [${judge(code)}, ${TWICE}]`);
      const { run, problems, game } = await play(scripted, { s: script }, { catalog });
      assert.deepEqual([run(0.1), problems.length, game.ticks > 1], [[], 1, true]);
      assert.match(problems[0], expected);
    });

  it('tick and are called, and cannot change the level that is played', async () => {
    const catalog =
      await catalogInView(`behaviours: [{ component: 'Drift', create: ({ world, self, variables }) => ({
      tick(seconds) {
        const { position } = world.poseOf(self);
        position[0] += variables.by[0] * seconds;
        world.setPose(self, { position });
      },
      functions: { halt() { variables.by[0] = NaN; } },
    }) }]`);
    const level = levelWith({ drift: { type: 'Drift', by: [2, 0, 0] } });
    const stored = structuredClone(level.entities.get('box'));
    const { run, game, problems, positionOf } = await play(level, {}, { catalog });
    run(0.5);
    game.world.call('box', 'Drift', 'halt');
    run(0.1);
    assert.ok(Math.abs(positionOf('box')[0] - 10) < 1e-6);
    assert.equal(problems.length, 1);
    assert.match(
      problems[0],
      /^Tools\/studio.ts:7: The behaviour of "Drift" failed: "position" must be three numbers/,
    );
    assert.deepEqual(level.entities.get('box'), stored);
  });
});

describe("a plug-in's generator nodes", () => {
  const level = newLevel('flat', { template: 'flat', size: 33, seed: 1 });
  const { doc } = generatorWith(
    { ramp: ['ramp', { rise: 0.5 }], out: 'heightOutput' },
    'ramp.value out.value',
  );
  const ramp = (sample) =>
    catalogInView(
      `generatorNodes: [{ type: 'ramp', inputs: { rise: { type: 'number' } }, sample: ${sample} }]`,
    );

  it('give a value for each sample', async () => {
    const catalog = await ramp('({ rise }, { x, seed }) => rise * x + seed');
    const heights = readHeights(generate(level, doc, { seed: 3, catalog }));
    for (const column of [0, 20])
      assert.ok(Math.abs(heights[column] - (0.5 * xOf(gridOf(level), column) + 3)) < 0.01);
  });

  it('fail a run, and are marked in a preview', async () => {
    const catalog = await ramp('() => {\nthrow new Error("no"); }');
    const expected = /Tools\/studio.ts:4: The node "ramp" failed: no/;
    assert.throws(() => generate(level, doc, { seed: 1, catalog }), expected);
    assert.match(previewOf(doc, level, 1, catalog).problems.get('ramp'), expected);
  });
});
