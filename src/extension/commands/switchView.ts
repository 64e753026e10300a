import * as vscode from 'vscode';
import { viewTypeOf } from '../editors/editors';
import { command, type Feature } from '../services';

function editorFor({ path }: vscode.Uri): string {
  if (/\.xml$/i.test(path)) return viewTypeOf('doodad');
  return viewTypeOf(/\.(script|generator)\.json$/i.test(path) ? 'nodes' : 'level');
}

function activeFile(): vscode.Uri | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  return input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom
    ? input.uri
    : undefined;
}

/** Both tabs stay open on the one document, so neither unsaved edits nor the camera are lost. */
export const switchView: Feature = () => [
  command(
    'showText',
    (uri = activeFile()) =>
      uri && vscode.commands.executeCommand('vscode.openWith', uri, 'default', { preview: false }),
  ),
  command(
    'showView',
    (uri: vscode.Uri | undefined = activeFile()) =>
      uri &&
      vscode.commands.executeCommand('vscode.openWith', uri, editorFor(uri), { preview: false }),
  ),
];
