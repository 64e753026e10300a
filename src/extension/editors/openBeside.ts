import * as vscode from 'vscode';
import type { Editors } from './editors';
import type { View } from './view';

/** Shows a level in another group than a view's, moving its tab if they share one. */
export async function openBeside(editors: Editors, view: View, uri: vscode.Uri): Promise<View> {
  const column = view.panel.viewColumn;
  const elsewhere = editors.viewsOf(uri).find(({ panel }) => panel.viewColumn !== column);
  if (elsewhere) {
    elsewhere.panel.reveal();
    return elsewhere.opened.then(() => elsewhere);
  }
  const sharesGroup = editors.viewsOf(uri).length > 0;
  const options = { viewColumn: vscode.ViewColumn.Beside, preview: false };
  const level = await editors.open('level', uri, options);
  if (sharesGroup) {
    const side = column === vscode.ViewColumn.One ? 'Right' : 'Left';
    await vscode.commands.executeCommand(`workbench.action.moveEditorTo${side}Group`);
  }
  return level;
}
