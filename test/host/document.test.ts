import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { until } from '../support/until';
import { closeAll, openLevel } from './support';

const START =
  '{\r\n  "format": 1,\r\n  "entities": {\r\n    "a": {\r\n      "name": "0"\r\n    }\r\n  }\r\n}\r\n';
const rename = (from, to) => ({
  label: 'Rename',
  edits: [{ table: 'entities', id: 'a', before: { name: `${from}` }, after: { name: `${to}` } }],
});
const nameIn = (session) => session.records.doc.entities.get('a').name;

describe('a level in the extension host', () => {
  afterEach(closeAll);

  it('has its own language', async () => {
    assert.equal((await openLevel('language', START)).document.languageId, 'hillfort-level');
  });

  it('lands twenty edits sent without waiting, in order, each as one undo step', async () => {
    const { session, document } = await openLevel('twenty', START);
    const seen = [];
    session.onDidChange(() => seen.push(Number(nameIn(session))));
    const results = await Promise.all(
      Array.from({ length: 20 }, (_, i) => session.apply(rename(i, i + 1))),
    );
    assert.ok(results.every(Boolean));
    assert.deepEqual(
      seen,
      Array.from({ length: 20 }, (_, i) => i + 1),
    );
    for (let name = 19; name >= 0; name--) {
      await vscode.commands.executeCommand('undo');
      await until(() => nameIn(session) === `${name}`);
    }
    assert.equal(document.getText(), START);
    await until(() => !document.isDirty);
  });

  it('locks on broken text, leaves it alone, and unlocks on revert', async () => {
    const { session, document } = await openLevel('broken', START);
    const edit = new vscode.WorkspaceEdit();
    edit.insert(document.uri, new vscode.Position(4, 6), 'oops');
    await vscode.workspace.applyEdit(edit);
    assert.equal(session.lock.line, 5);
    assert.equal(await session.apply(rename(0, 1)), false);
    assert.equal(document.getText(), START.replace('"name"', 'oops"name"'));
    await vscode.commands.executeCommand('workbench.action.files.revert');
    await until(() => session.lock === undefined);
  });

  it('follows a change of line ends', async () => {
    const { session, document } = await openLevel('ends', START);
    const edit = new vscode.WorkspaceEdit();
    edit.set(document.uri, [vscode.TextEdit.setEndOfLine(vscode.EndOfLine.LF)]);
    await vscode.workspace.applyEdit(edit);
    await session.apply(rename(0, 1));
    assert.equal(document.getText(), START.replaceAll('\r', '').replace('"0"', '"1"'));
  });
});
