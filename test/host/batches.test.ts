import assert from 'node:assert/strict';
import { existsSync, rmSync } from 'node:fs';
import * as vscode from 'vscode';
import { levelFormat } from '../../src/core/model/level/level';
import { RecordText } from '../../src/core/records/recordText';
import { addTextEdits, editDocument } from '../../src/extension/editors/textEdits';
import { until } from '../support/until';
import { activate, closeAll, openLevel } from './support';

const IDS = Array.from({ length: 2000 }, (_, i) => `e${String(i).padStart(4, '0')}`);
const EVERY_OTHER = IDS.filter((_, i) => i % 2 === 0);
const OLD = { name: 'old' };
const RECORDS = IDS.map((id) => `    "${id}": {\n      "name": "old"\n    }`);
const START = `{\n  "format": 1,\n  "entities": {\n${RECORDS.join(',\n\n')}\n  }\n}\n`;

const changeOf = (label, edit) => ({
  label,
  edits: EVERY_OTHER.map((id) => ({ table: 'entities', id, before: OLD, ...edit(id) })),
});
const RENAME = changeOf('Rename', () => ({ after: { name: 'newer' } }));
const CHANGES = [
  RENAME,
  changeOf('Remove', () => ({})),
  changeOf('Add', (id) => ({ id: `${id}b`, before: undefined, after: OLD })),
  changeOf('Lengthen', () => ({ after: { ...OLD, position: [1, 2, 3] } })),
];

/** Notes the ranges of each event of the text, and each Change that the session makes of them. */
function listenTo({ document, session }) {
  const [events, changes] = [[], []];
  const listener = vscode.workspace.onDidChangeTextDocument((event) => {
    const { length } = event.contentChanges;
    if (event.document === document && length > 0) events.push(length);
  });
  session.onDidChange(({ change, direction }) =>
    changes.push([change.label, change.edits.length, direction]),
  );
  return { events, changes, stop: () => listener.dispose() };
}

async function step(direction, { changes }) {
  const { length } = changes;
  await vscode.commands.executeCommand(direction);
  await until(() => changes.length > length);
}

describe('an edit of thousands of scattered records', () => {
  afterEach(closeAll);

  it('goes in batches, and is one Change and one undo step, whatever it does to the lines', async () => {
    const level = await openLevel('batches', START);
    const { document, session } = level;
    const heard = listenTo(level);
    for (const change of CHANGES) {
      const { label } = change;
      assert.ok(await session.apply(change));
      const edited = document.getText();
      assert.equal(edited, session.records.text, label);
      assert.deepEqual(heard.events.splice(0), [500, 500], label);
      for (const [direction, text] of [
        ['undo', START],
        ['redo', edited],
        ['undo', START],
      ]) {
        await step(direction, heard);
        assert.equal(document.getText(), text, `${direction} ${label}`);
      }
      assert.deepEqual(
        heard.changes.splice(0),
        [undefined, 'undo', 'redo', 'undo'].map((direction) => [label, 1000, direction]),
      );
      heard.events.length = 0;
    }
    heard.stop();
    await until(() => !document.isDirty);
  });

  it('is one Change also when the history does not know it', async () => {
    const level = await openLevel('unknown', START);
    const heard = listenTo(level);
    const { edits } = level.session.records.plan(RENAME);
    await vscode.workspace.applyEdit(
      addTextEdits(new vscode.WorkspaceEdit(), level.document, edits),
    );
    await until(() => heard.changes.length > 0);
    await step('undo', heard);
    heard.stop();
    assert.deepEqual(heard.changes, [
      ['Text edit', 1000, undefined],
      ['Text edit', 1000, 'undo'],
    ]);
  });

  it('is refused whole if typing gets in before it', async () => {
    const { document, session } = await openLevel('overtaken', START);
    const typing = new vscode.WorkspaceEdit();
    typing.insert(document.uri, new vscode.Position(0, 1), '\n');
    const late = addTextEdits(
      new vscode.WorkspaceEdit(),
      document,
      session.records.plan(RENAME).edits,
    );
    const results = await Promise.all(
      [typing, late].map((edit) => vscode.workspace.applyEdit(edit)),
    );
    assert.deepEqual(results, [true, false]);
    assert.equal(document.getText(), START.replace('{', '{\n'));
  });

  it('does not bring back a file that is missing on disk', async () => {
    const { document, session } = await openLevel('missing', START);
    rmSync(document.uri.fsPath);
    assert.ok(await session.apply(RENAME));
    assert.equal(document.getText().match(/newer/g).length, 1000);
    assert.equal(existsSync(document.uri.fsPath), false);
    assert.ok(vscode.workspace.textDocuments.every(({ isUntitled }) => !isUntitled));
  });

  it('reaches an untitled document', async () => {
    const document = await vscode.workspace.openTextDocument({ content: START });
    await vscode.window.showTextDocument(document);
    assert.ok(await editDocument(document, new RecordText(levelFormat, START).plan(RENAME).edits));
    assert.equal(document.getText().match(/newer/g).length, 1000);
  });

  it('leaves a read-only version alone', async () => {
    const { editors } = await activate();
    const bytes = new TextEncoder().encode(START);
    const unused = ['readDirectory', 'createDirectory', 'writeFile', 'delete', 'rename'];
    const files = {
      ...Object.fromEntries(unused.map((name) => [name, () => assert.fail(name)])),
      onDidChangeFile: new vscode.EventEmitter().event,
      watch: () => new vscode.Disposable(() => undefined),
      stat: () => ({ type: vscode.FileType.File, ctime: 0, mtime: 0, size: bytes.length }),
      readFile: () => bytes,
    };
    const provider = vscode.workspace.registerFileSystemProvider('old', files, {
      isReadonly: true,
    });
    const [{ uri: root }] = vscode.workspace.workspaceFolders;
    const uri = vscode.Uri.joinPath(root, 'Levels/old.level.json').with({ scheme: 'old' });
    const { document } = await editors.open('level', uri);
    assert.equal(await editors.sessionOf(document).apply(RENAME), false);
    assert.equal(document.getText(), START);
    await closeAll();
    provider.dispose();
  });
});
