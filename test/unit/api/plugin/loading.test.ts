import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import { instrument } from '../../../../src/api/plugin/instrument';
import { TICK } from '../../../../src/api/plugin/watchdog';
import { rules } from '../../../../src/core/review/rules/registry';
import { writeFiles } from '../../../support/files';
import { openWithPlugins, PLUGIN, pluginFolder, pluginText } from '../../../support/plugins';

const RULE = `rules: [{ id: 'mine', description: 'Mine.', check: () => [] }]`;
const withRule = (description, imports = '') =>
  imports + pluginText(RULE.replace("'Mine.'", description));

describe('loading plug-ins', () => {
  it('runs none of an untrusted one, and says so once', async () => {
    const folder = pluginFolder('');
    const mark = JSON.stringify(join(folder, 'ran'));
    const writing = `import { writeFileSync } from 'node:fs';\nwriteFileSync(${mark}, '');\n`;
    writeFiles(folder, { [PLUGIN]: withRule("''", writing) });
    const { registry, told, open } = await openWithPlugins(folder, false);
    await open();
    assert.deepEqual(told, [`skipped ${PLUGIN}`]);
    assert.ok(!rules(registry).has('mine') && !existsSync(join(folder, 'ran')));
    assert.ok(rules((await openWithPlugins(folder)).registry).has('mine'));
    assert.ok(existsSync(join(folder, 'ran')));
  });

  it('imports neighbours, and loads again only when one of its files has changed', async () => {
    const imports = `import { word } from './lib/words.js';\nimport data from '../data.json';\nconsole.log('hello', 1);\n`;
    const folder = pluginFolder('', {
      [PLUGIN]: withRule('word + data.end', imports),
      'Tools/lib/words.ts': `export * from './deep';`,
      'Tools/lib/deep/index.ts': `import '../words';\nenum Kind { Old }\nconst console = 1;\nexport const word: string = Kind[0];`,
      'data.json': '{"end": "."}',
    });
    const { registry, told, open } = await openWithPlugins(folder);
    assert.equal(rules(registry).get('mine').description, 'Old.');
    writeFiles(folder, { 'Tools/other.ts': '' });
    assert.equal((await open()).registry, registry);
    writeFiles(folder, { 'data.json': '{"end": "!"}' });
    assert.equal(rules((await open()).registry).get('mine').description, 'Old!');
    assert.deepEqual(told, ['hello 1', 'loaded with 0', 'hello 1', 'loaded with 0']);
  });

  const filter = (params) => pluginText(`filters: [{ id: 'f', params: ${params}, run() {} }]`);
  for (const [text, expected] of [
    ['\n\nconst a = ;', /^Tools\/studio.ts:3: This is not valid TypeScript: Unexpected token\.$/],
    ['\nawait 1;', /^Tools\/studio.ts:2: This is not valid TypeScript/],
    ["\nimport 'lodash';", /^Tools\/studio.ts:2: "lodash" cannot be imported/],
    ["import './gone';", /^Tools\/studio.ts:1: There is no file ".\/gone"/],
    ["import '../../outside';", /^Tools\/studio.ts:1: "..\/..\/outside" is outside the project/],
    ["import './throws';", /^Tools\/throws.ts:3: Loading the plug-in failed: no$/],
    [
      '\r\n\r\nconst a: any = null;\r\na.b;',
      /^Tools\/studio.ts:4: Loading the plug-in failed: Cannot read/,
    ],
    ['\nfor (;;);', /^Tools\/studio.ts:2: Loading the plug-in ran for more than 2 s/],
    ['', /^Tools\/studio.ts: A plug-in needs "export default/],
    [pluginText('rule: []'), /has no "rule". Did you mean "rules"\?/],
    [pluginText('rules: [{ id: "a b" }]'), /Item 1 of "rules" needs its "id" of letters/],
    [pluginText('rules: [{ id: "a" }]'), /"a" in "rules" needs a function "check"/],
    [pluginText('rules: [{ id: "a", check() {}, severity: "info" }]'), /"error" or "warning"/],
    [pluginText(RULE.replace('mine', 'off-map')), /"off-map" is among the rules already/],
    [pluginText('exporters: [{ extension: ".glb", run() {} }]'), /".glb" is among the exporters/],
    [pluginText('scriptNodes: [{ type: "n" }]'), /either a function "run" or a function "compute"/],
    [filter('{ by: { type: "float" } }'), /"by" in its "params", whose "type" is not one of/],
    [filter('{ by: { type: "number", default: "1" } }'), /whose "default" does not fit/],
    [filter('{ help: { type: "number" } }'), /whose name Hillfort uses itself/],
    [undefined, /^hillfort.json: The project has no TypeScript file "Tools\/gone.ts"/],
  ])
    it(`names a broken one, and loads the next: ${expected.source}`, async () => {
      const folder = pluginFolder(
        '',
        {
          [PLUGIN]: text ?? '',
          'Tools/throws.ts': 'let a: number;\n\nthrow "no";',
          'Tools/next.ts': withRule("''"),
        },
        { plugins: [text === undefined ? 'Tools/gone.ts' : PLUGIN, './Tools/next.ts'] },
      );
      const { problems, registry } = await openWithPlugins(folder);
      assert.equal(problems.length, 1);
      assert.match(problems[0], expected);
      assert.ok(rules(registry).has('mine'));
    });

  it('leaves what code computes as it was, and each statement on its line', () => {
    for (const source of [
      'let n = 0; outer: for (const a of [1, 2]) for (;;) { n += a; continue outer }\nexports.n = n',
      'let n = 0; do n++; while (n < 3) if (n) while (n < 5) n++; else n = 0\nexports.n = n',
      'let n = 0\nwhile (n < 3) n++\n;[n] = [n * 2]\nfor (; n < 9; n++);\nexports.n = n',
      'const f = a => b => ({ n: a + b }); let g; for (const k in [1]) g = () => f(1)(2)\nexports.n = g().n',
      'class A { x = () => 2; get y() { return 3 } constructor() {} *z() { yield 4 } }\nconst a = new A(); exports.n = a.x() + a.y + [...a.z()][0]',
      'try { throw() => 1, 7 } catch (n) { exports.n = `${(() => n)()}` }',
    ]) {
      const { code } = instrument('a.ts', source, 1);
      const lines = new Set();
      const results = [source, code].map((body) => {
        const exports = {};
        runInThisContext(`(exports, ${TICK}) => {${body}\n}`)(exports, (line) => lines.add(line));
        return exports.n;
      });
      assert.equal(results[1], results[0], code);
      assert.equal(code.split('\n').length, source.split('\n').length);
      assert.ok(lines.size > 0, code);
    }
  });
});
