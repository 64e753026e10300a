import assert from 'node:assert/strict';
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { seededRandom } from '../../../../src/core/base/random';
import { encodeChunk } from '../../../../src/core/model/terrain/chunkCodec';
import { folderWith } from '../../../support/files';
import { Client } from './client';
import { LEVEL, pretty, PROJECT } from './support';

const [GATE, PLATE, TEST, OTHER] = [
  'Scripts/gate.script.json',
  'Scripts/plate.script.json',
  'Tests/a.playtest.json',
  'Levels/other.level.json',
];
const RAMP = encodeChunk(Int32Array.from({ length: 1024 }, (_, index) => (index % 32) * 100));
const CAMP = `{
  "format": 1,
  "entities": {
    "camp": {
      "name": "Camp",
      "object": "crate"
    },

    "gate": {
      "name": "North gate",
      "parent": "camp",
      "components": {
        "lock": {"type": "Lock", "key": "brass"},
        "run": {"type": "script", "script": "gate", "variables": {"delay": 2}},
        "start": {"type": "playerStart"}
      }
    }
  },
  "doodadGroups": {
    "wood": {"members": {"pine": 1}}
  },
  "terrain": {"width": 32, "depth": 32},
  "masks": {
    "keep": {"color": "#ff8000"}
  },
  "heights": {
    "0_0": "${RAMP}"
  },
  "maskWeights": {
    "keep_0_0": "${RAMP}"
  },
  "doodads": {
    "0_0": [
      ["pine", 1, 0, 1]
    ]
  }
}
`;

describe('the language server', () => {
  let client;
  const text = (file) => client.document(file).getText();
  const places = (locations) =>
    locations.map(({ uri, range }) => `${client.fileOf(uri)}:${range.start.line + 1}`).sort();
  const references = async (file, marked) =>
    places(await client.ask('references', file, marked, { context: { includeDeclaration: true } }));
  const hover = async (marked, file = LEVEL) =>
    (await client.ask('hover', file, marked)).contents.value;
  const rename = (file, marked, newName) => client.ask('rename', file, marked, { newName });
  const edited = (uri, edits) =>
    TextDocument.applyEdits(client.document(client.fileOf(uri)), edits);

  /** Types `typed` in place of `old`, and returns the completions at its `|`. */
  async function completions(file, old, typed) {
    await client.replace(file, old, typed.replace('|', ''));
    return client.ask('completion', file, typed);
  }
  const labels = (items) => items.map(({ label }) => label);

  before(async () => {
    client = await Client.start(
      folderWith({
        ...PROJECT,
        [LEVEL]: CAMP,
        [OTHER]: '{"format": 1, "entities": {"camp": {}}, "doodads": {"0_0": [["PINE", 1, 0, 1]]}}',
        [TEST]: '{\n"level": "camp",\n"steps": [{"walkTo": "camp"},\n{"expectEvent": "open"}]}',
      }),
    );
  });
  beforeEach(() => client.open(LEVEL));
  afterEach(() => client.closeAll());
  after(async () => assert.equal(await client.stop(), 0));

  it('marks a mistake as it is typed, and fixes it', async () => {
    await client.marks(LEVEL, []);
    await client.replace(LEVEL, '"parent"', '"praent"');
    const [{ range, message }] = await client.marks(LEVEL, ['"praent"']);
    assert.equal(message, '"praent" is not a known key. Did you mean "parent"?');
    const [fix] = await client.ask('codeAction', LEVEL, undefined, {
      range,
      context: { diagnostics: [] },
    });
    await client.apply(LEVEL, Object.values(fix.edit.changes)[0]);
    await client.marks(LEVEL, []);
    assert.equal(text(LEVEL), CAMP);
  });

  it('clears the errors of two edits that together are sound', async () => {
    await client.replace(LEVEL, '"entities": {', '"entities": { "all": { "notes": {');
    await client.replace(LEVEL, '},\n  "doodadGroups"', '}}},\n  "doodadGroups"');
    await client.marks(LEVEL, ['{', '"notes"']);
  });

  it('caps the diagnostics, keeps the errors, and says so', async () => {
    const many = Array.from({ length: 600 }, (_, index) => `"e${index}": {"nme": ""},`).join('\n');
    await client.replace(LEVEL, '"gate": {', `${many} "z": {"name": 1}, "gate": {`);
    const diagnostics = await client.marks(LEVEL);
    assert.equal(diagnostics.length, 501);
    assert.equal(diagnostics.at(-2).code, 'schema');
    assert.match(diagnostics.at(-1).message, /Only 500 of 601 problems/);
  });

  it('follows unsaved edits of hillfort.json, and keeps the last sound one meanwhile', async () => {
    await client.open('hillfort.json');
    await client.replace('hillfort.json', '"string"', '"number"');
    await client.marks(LEVEL, ['"brass"']);
    await client.replace('hillfort.json', '"number"', '"numb"');
    await client.marks('hillfort.json', ['"numb"']);
    await client.marks(LEVEL, ['"brass"']);
    await client.replace('hillfort.json', '"numb"', '"string"');
    await client.marks(LEVEL, []);
  });

  it('notices a doodad folder going and coming back', async () => {
    const [there, away] = ['Doodads/pine', 'pine'].map((path) => join(client.folder, path));
    await client.marks(LEVEL, []);
    assert.equal(client.fileOf(client.watchers[0].globPattern.baseUri), '');
    for (const [from, to, marks] of [
      [there, away, ['"pine"']],
      [away, there, []],
    ]) {
      renameSync(from, to);
      await client.changedOnDisk('Doodads/pine');
      await client.marks(LEVEL, marks);
    }
  });

  it('completes keys, with their values and commas', async () => {
    const items = await completions(LEVEL, '"parent"', '"|"\n      "parent"');
    assert.ok(labels(items).includes('position') && !labels(items).includes('name'));
    await client.apply(LEVEL, [items.find(({ label }) => label === 'scale').textEdit]);
    assert.match(text(LEVEL), /"scale": \[1, 1, 1\],\n {6}"parent"/);
    assert.ok(labels(await completions(LEVEL, '"brass"', '"brass", "t|"')).includes('tries'));
    assert.deepEqual(
      labels(await completions(LEVEL, '"terrain"', '"|"\n  "terrain"')).slice(0, 2),
      ['settings', 'environment'],
    );
  });

  it('completes values, ids, doodads, variables, pins and events', async () => {
    assert.deepEqual(labels(await completions(LEVEL, '"parent": "camp"', '"parent": "c|"')), [
      'camp',
    ]);
    assert.deepEqual(labels(await completions(LEVEL, '["pine"', '["p|"')), ['pine']);
    assert.deepEqual(labels(await completions(LEVEL, '{"pine": 1}', '{"|"}')), ['pine']);
    assert.deepEqual(labels(await completions(LEVEL, '{"delay": 2}', '{"d|"}')), ['delay']);
    assert.ok(labels(await completions(LEVEL, '"playerStart"', '"pl|"')).includes('Lock'));
    assert.deepEqual(labels(await completions(LEVEL, '"name": "Camp"', '"anchor": |')), [
      'ground',
      'world',
    ]);
    await Promise.all([
      client.open(PLATE),
      client.open(TEST),
      client.open('Objects/crate/engine.xml'),
    ]);
    assert.ok(labels(await completions(PLATE, '"open"', '"o|"')).includes('open'));
    const wire =
      '"wires": {"w": {"from": "say", "output": "|", "to": "say", "input": ""}}, "nodes"';
    assert.deepEqual(labels(await completions(PLATE, '"nodes"', wire)), ['then']);
    assert.deepEqual(labels(await completions(TEST, '"walkTo": "camp"', '"walkTo": "|"')), [
      'camp',
      'gate',
    ]);
    assert.ok(
      labels(await completions('Objects/crate/engine.xml', '/>', 'sh| />')).includes('shape'),
    );
    assert.ok(
      labels(await completions('Objects/crate/engine.xml', 'sh ', 'shape="|"')).includes('sphere'),
    );
  });

  it('explains keys, shows thumbnails and describes packed data', async () => {
    assert.match(await hover('"par|ent"'), /transform is relative to/);
    assert.match(await hover('"parent": "ca|mp"'), /\*\*camp\*\* · Camp/);
    assert.match(await hover('["pi|ne"'), /!\[thumbnail\]\(data:image\/png;base64,cGljdHVyZQ==\)/);
    assert.equal(await hover('"0_|0"'), 'x 0 to 31 m, z 0 to 31 m. Heights 0 to 15.5 m.');
    assert.ok((await hover('"Lo|ck"')).includes('Needs a \\[key\\]\\(x\\).'));
  });

  it('goes to definitions in this file and in others', async () => {
    const definition = async (marked, file = LEVEL) =>
      places(await client.ask('definition', file, marked));
    await client.open(TEST);
    assert.deepEqual(await definition('"parent": "ca|mp"'), [`${LEVEL}:4`]);
    assert.deepEqual(await definition('["pi|ne"'), ['Doodads/pine/editor.xml:1']);
    assert.deepEqual(await definition('"script": "ga|te"'), [`${GATE}:1`]);
    assert.deepEqual(await definition('"Lo|ck"'), ['hillfort.json:3']);
    assert.deepEqual(await definition('"walkTo": "ca|mp"', TEST), [`${LEVEL}:4`]);
    assert.deepEqual(await definition('"op|en"', TEST), [`${GATE}:13`]);
  });

  it("finds an id in its level and that level's play-tests, and a doodad everywhere", async () => {
    assert.deepEqual(await references(LEVEL, '"ca|mp": {'), [
      `${LEVEL}:11`,
      `${LEVEL}:4`,
      `${TEST}:3`,
    ]);
    assert.deepEqual(await references(LEVEL, '["pi|ne"'), [
      `${LEVEL}:20`,
      `${LEVEL}:34`,
      `${OTHER}:1`,
    ]);
  });

  it('renames ids, masks with their chunks, variables and events', async () => {
    const renamed = async (...request) =>
      Object.fromEntries(
        Object.entries((await rename(...request)).changes).map(([uri, edits]) => [
          client.fileOf(uri),
          edited(uri, edits),
        ]),
      );
    assert.deepEqual(await renamed(LEVEL, '"ca|mp": {', 'base'), {
      [LEVEL]: CAMP.replaceAll('"camp"', '"base"'),
      [TEST]: text(TEST).replace('"walkTo": "camp"', '"walkTo": "base"'),
    });
    assert.deepEqual(await renamed(LEVEL, '"ke|ep"', 'safe'), {
      [LEVEL]: CAMP.replaceAll('"keep', '"safe'),
    });
    await client.open(GATE);
    const everywhere = (files, old, fresh) =>
      Object.fromEntries(files.map((file) => [file, text(file).replaceAll(old, fresh)]));
    assert.deepEqual(
      await renamed(GATE, '"del|ay"', 'wait'),
      everywhere([GATE, LEVEL], '"delay"', '"wait"'),
    );
    assert.deepEqual(
      await renamed(GATE, '"op|en"', 'say "hi"'),
      everywhere([GATE, PLATE, TEST], '"open"', '"say \\"hi\\""'),
    );
  });

  it("renames a component's variable with its declaration", async () => {
    const { changes } = await rename(LEVEL, '"k|ey": "brass"', 'code');
    assert.deepEqual(
      Object.entries(changes).map(([uri, edits]) => edited(uri, edits)),
      [LEVEL, 'hillfort.json'].map((file) => text(file).replace('"key"', '"code"')),
    );
  });

  it('renames a doodad with its folder', async () => {
    const [camp, other, move] = (await rename(LEVEL, '["pi|ne"', 'fir')).documentChanges;
    assert.equal(edited(camp.textDocument.uri, camp.edits), CAMP.replaceAll('"pine"', '"fir"'));
    assert.match(edited(other.textDocument.uri, other.edits), /\["fir"/);
    assert.deepEqual(
      [client.fileOf(move.oldUri), client.fileOf(move.newUri)],
      ['Doodads/pine', 'Doodads/fir'],
    );
  });

  it('refuses a name that is taken, invalid or outside the project, and a broken file', async () => {
    await assert.rejects(rename(LEVEL, '"ca|mp": {', 'gate'), /taken/);
    await assert.rejects(rename(LEVEL, '"ca|mp": {', 'a b'), /not a valid id/);
    await assert.rejects(rename(LEVEL, '["pi|ne"', '../../x'), /A name has/);
    await client.replace(LEVEL, '"parent": ', '"parent" ');
    await assert.rejects(rename(LEVEL, '"ca|mp": {', 'base'), /has errors/);
  });

  it('answers anywhere in text that is being mangled', async () => {
    const random = seededRandom(5);
    const below = (limit) => Math.floor(random() * limit);
    for (const file of [LEVEL, GATE, TEST, 'hillfort.json', 'Objects/crate/engine.xml']) {
      if (file !== LEVEL) await client.open(file);
      const document = client.document(file);
      for (let step = 0; step < 30; step++) {
        const offset = below(document.getText().length);
        const [start, end] = [offset, offset + below(4)].map((at) => document.positionAt(at));
        await client.apply(file, [
          { range: { start, end }, newText: ['', '"', '""', '{', '}', ',', '<', '5'][below(8)] },
        ]);
        for (const position of [start, document.positionAt(below(document.getText().length))]) {
          const asked = ['completion', 'hover', 'definition', 'prepareRename'].map((method) =>
            client.ask(method, file, undefined, { position }),
          );
          const [offers] = await Promise.all(asked);
          for (const {
            textEdit: { range },
          } of offers ?? []) {
            const [from, at, to] = [range.start, position, range.end].map((each) =>
              document.offsetAt(each),
            );
            assert.ok(from <= at && at <= to, `${file}, step ${step}`);
          }
        }
        for (const { range, selectionRange } of await client.ask('documentSymbol', file)) {
          assert.ok(
            document.offsetAt(selectionRange.end) <= document.offsetAt(range.end),
            `${file}, step ${step}`,
          );
        }
        await client.ask('foldingRange', file);
      }
      await client.marks(file);
    }
  });

  it('outlines, folds and shows colours', async () => {
    const [, entities] = await client.ask('documentSymbol', LEVEL);
    assert.deepEqual(
      entities.children.map(({ name, detail }) => [name, detail]),
      [
        ['camp', 'Camp'],
        ['gate', 'North gate'],
      ],
    );
    const folds = await client.ask('foldingRange', LEVEL);
    assert.deepEqual(
      folds.filter(({ kind }) => kind).map(({ startLine, endLine }) => [startLine, endLine]),
      [
        [25, 26],
        [28, 29],
        [31, 34],
      ],
    );
    assert.ok(folds.some(({ startLine, endLine }) => startLine === 11 && endLine === 14));
    const [{ color, range }] = await client.ask('documentColor', LEVEL);
    assert.deepEqual(await client.ask('colorPresentation', LEVEL, undefined, { color, range }), [
      { label: client.document(LEVEL).getText(range) },
    ]);
  });

  it('formats to the canonical layout with its comments, and leaves broken text alone', async () => {
    const format = async (file) =>
      edited(
        client.uriOf(file),
        await client.ask('formatting', file, undefined, {
          options: { tabSize: 2, insertSpaces: true },
        }),
      );
    await client.replace(
      LEVEL,
      '"name": "Camp",\n      "object": "crate"',
      '"object":"crate", /* home */ "name":"Camp"',
    );
    assert.equal(
      await format(LEVEL),
      CAMP.replace('"name": "Camp"', '/* home */\n      "name": "Camp"'),
    );
    await client.replace(LEVEL, '"crate",', '"crate"');
    assert.equal(await format(LEVEL), text(LEVEL));
    await client.open('hillfort.json');
    await client.replace('hillfort.json', '    "Lock"', '"Lock"');
    assert.equal(await format('hillfort.json'), pretty(JSON.parse(PROJECT['hillfort.json'])));
  });
});
