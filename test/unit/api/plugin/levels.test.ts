import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createLevel } from '../../../../src/api/edit';
import { runJob } from '../../../../src/api/plugin/runJob';
import { encodeText } from '../../../../src/core/base/text';
import { openSource } from '../../../../src/core/review/language/openSource';
import { ProjectContext } from '../../../../src/core/review/context/projectContext';
import { openWithPlugins, pluginFolder, YARD, yardText } from '../../../support/plugins';
import { assertOneProblem, problemsOf } from '../../review/language/support';

const EXAMPLE = { 'Tools/studio.ts': readFileSync('examples/plugin/studio.ts', 'utf8') };

const contextOf = async (...parts) =>
  new ProjectContext((await openWithPlugins(pluginFolder(...parts))).project);

describe("a plug-in's rules", () => {
  it('mark a record, and their fixes mend it', async () => {
    const [fixed] = await assertOneProblem(await contextOf('', EXAMPLE), YARD, yardText(), {
      code: 'studio-unnamed',
      token: '"crate"',
      fixes: ['Give it a name'],
    });
    assert.equal(JSON.parse(fixed).entities.crate.name, 'crate');
  });

  // The rule begins on line 3, so a line of its `check` is 4.
  for (const [check, expected] of [
    ['\nthrow new Error("no");', /:4: The rule "a" failed: no$/],
    ['\n\nlevel.worldPosition("crat");', /:5: .*failed: entities: There is no entity "crat"/],
    ['\nlevel.entities.get("crate").position[0] = 9;', /:4: .*failed: Cannot assign to read only/],
    ['level.remove("crate"); return [];', /:3: .*may read the level, but not edit it/],
    ['return Promise.reject(1);', /:3: .*cannot be async/],
    ['', /:3: .*must give a list of findings/],
    ['return [{ message: "m", at: "crate" }];', /:3: .*"at" must be like/],
    ['\nconst f = () => f() + 1; f();', /:4: .*failed: Maximum call stack/],
    ['\nwhile (true) {}', /:4: The rule "a" ran for more than 0.05 s, so it is turned off/],
    [
      'const f = () => { for (let i = 0; i < 9; i++); };\nfor (;;)\ntry { f() } catch {}',
      /:4: .*ran for/,
    ],
    ['\nconst f = (n) => (n ? f(n - 1) + f(n - 1) : 1); f(99);', /:4: .*ran for/],
    ['\n[1].map(() => /(a+)+$/.test("a".repeat(99) + "!"));', /:4: .*ran for/],
  ])
    it(`are named with their line, and harm nothing: ${JSON.stringify(check)}`, async () => {
      const context = await contextOf(
        `rules: [{ id: 'a', timeLimit: 0.05, check(level) { ${check} } },
        { id: 'b', check: (level) => [{ message: String(level.worldPosition('crate')) }], severity: 'error' }]`,
        {},
        { rules: { a: 'warning' } },
      );
      const source = openSource(YARD, `// hillfort-ignore a, plugin\n${yardText()}`);
      const [failure, other, ...rest] = await problemsOf(source, context, YARD);
      assert.deepEqual([failure.code, failure.severity], ['plugin', 'error']);
      assert.match(failure.message, new RegExp(`^Tools/studio.ts${expected.source}`));
      assert.deepEqual([other.message, rest], ['4,0,4', []]);
    });

  it('are not run again once they have overrun', async () => {
    const body = `rules: [{ id: 'a', timeLimit: 0.02, check() { console.log('run'); for (;;); } }]`;
    const { project, told } = await openWithPlugins(pluginFolder(body));
    for (let check = 0; check < 2; check++) {
      const found = await problemsOf(
        openSource(YARD, yardText()),
        new ProjectContext(project),
        YARD,
      );
      assert.match(found[0].message, /ran for more than/);
    }
    assert.deepEqual(told, ['loaded with 0', 'run']);
  });

  it('are stopped before they have filled the memory', async () => {
    const body = `rules: [{ id: 'a', timeLimit: 60, check() { const all = [];\nfor (;;) all.push(new Array(1e5).fill(0.5)); } }]`;
    const [found] = await problemsOf(openSource(YARD, yardText()), await contextOf(body), YARD);
    assert.match(found.message, /^Tools\/studio.ts:4: The rule "a" took too much memory/);
  });

  it('leave their ids and nodes unquestioned while they are skipped', async () => {
    const config = { rules: { mine: 'error' } };
    const { project } = await openWithPlugins(pluginFolder('', {}, config), false);
    const check = (file, json) =>
      problemsOf(openSource(file, JSON.stringify(json)), new ProjectContext(project), file);
    assert.deepEqual(await check('hillfort.json', config), []);
    const [node] = await check('Scripts/a.script.json', {
      format: 1,
      nodes: { n: { type: 'prints' } },
    });
    assert.deepEqual([node.severity, node.fixes], ['warning', []]);
    assert.match(node.message, /may be from a plug-in that is not loaded/);
  });
});

describe("a plug-in's filters, commands and importers", () => {
  async function editsOf(body, job, files = {}) {
    const root = pluginFolder(body, files);
    const { catalog } = await openWithPlugins(root);
    // As it crosses to the process that runs it.
    const request = { root, catalog: structuredClone(catalog), text: yardText(), job };
    return (await runJob(request, () => {})).edits;
  }

  it('keep within the constraint, and hillfort/edit runs them when it trusts them', async () => {
    const file = join(pluginFolder('', EXAMPLE), 'Levels/new.level.json');
    const level = await createLevel(file, { size: 33, trust: true });
    const { terrain } = level;
    const before = terrain.readHeights();
    terrain.writeMask(
      'keep',
      Array.from(before, (_, index) => (index < 33 ? 255 : 0)),
    );
    await level.filter('studio-lift', { by: 3, protect: ['keep'] });
    const lifted = terrain.readHeights().map((height, index) => Math.round(height - before[index]));
    assert.deepEqual(
      [...lifted],
      Array.from(before, (_, index) => (index < 33 ? 0 : 3)),
    );
    level.add({}, 'nameless');
    assert.ok((await level.check()).some(({ code }) => code === 'studio-unnamed'));
  });

  it('give what they add the same ids each time', async () => {
    const body = `filters: [{ id: 'f', params: { count: { type: 'integer', default: 2 } },
      run(level, { count }) { while (count--) level.add({ name: 'Post' }); level.graphs.add('patrol', [[0, 0, 0]]); } }]`;
    const job = { kind: 'filter', id: 'f', params: {}, constraint: {} };
    const edits = await editsOf(body, job);
    assert.equal(edits.length, 3);
    assert.deepEqual(await editsOf(body, job), edits);
  });

  it('make one Change of a command', async () => {
    const job = { kind: 'command', id: 'studio-number', selection: ['start', 'crate'] };
    const edits = await editsOf('', job, EXAMPLE);
    assert.deepEqual(
      edits.map(({ after }) => after.name),
      ['crate 2', 'Start 1'],
    );
  });

  it("choose an importer by the file's name, before a built-in guesses", async () => {
    const body = `importers: [{ id: 'i', extensions: ['.posts.json'],
      run(level, { text }) { for (const name of JSON.parse(text)) level.add({ name }, name); } }]`;
    const source = { name: 'A.Posts.json', bytes: encodeText('["a", "b"]') };
    assert.deepEqual(
      (await editsOf(body, { kind: 'import', source })).map(({ id }) => id),
      ['a', 'b'],
    );
  });

  for (const [run, expected] of [
    [
      '\nlevel.update("crate", { position: [1, NaN, 1] });',
      /:4: .*failed: entities.crate.position\[1\]/,
    ],
    ['await 0;\nthrow new Error("late");', /:4: The command "c" failed: late$/],
    ['\nwhile (true) await 0;', /:4: The command "c" ran for more than 0.05 s, so it was stopped/],
    ['await new Promise((go) => setTimeout(go));\nfor (;;);', /:4: .*ran for more than/],
    ['\nawait new Promise(() => {});', /:4: .*ran for more than/],
  ])
    it(`change nothing if they fail: ${JSON.stringify(run)}`, () =>
      assert.rejects(
        editsOf(
          `commands: [{ id: 'c', timeLimit: 0.05, async run(level) { level.remove('start'); ${run} } }]`,
          { kind: 'command', id: 'c', selection: [] },
        ),
        expected,
      ));
});
