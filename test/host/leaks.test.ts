import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { until } from '../support/until';
import { activate, closeAll, projectFile } from './support';

describe('opening and closing a level twenty times', () => {
  it('leaves no view, session or subscription behind', async () => {
    const { editors, context } = await activate();
    const uri = await projectFile('Levels/again.level.json', '{"format": 1}');
    const subscriptions = context.subscriptions.length;
    for (let round = 0; round < 20; round++) {
      await vscode.commands.executeCommand('vscode.openWith', uri, 'hillfort.level');
      const { document, endpoint } = await until(() => editors.viewsOf(uri)[0]);
      await closeAll();
      await until(() => editors.views.size === 0);
      assert.equal(editors.sessionOf(document), undefined);
      await assert.rejects(endpoint.call('selectedEntities'), /closed/);
    }
    assert.equal(context.subscriptions.length, subscriptions);
  });
});
