import * as vscode from 'vscode';
import { viewTypeOf } from '../editors/tabs';
import { activeTab } from '../editors/tabs';
import { command, type Feature } from '../services';

const TEXT = 'default';

function editorFor({ path }: vscode.Uri): string {
  if (/\/hillfort\.json$/i.test(path)) return viewTypeOf('declarations');
  if (/\.xml$/i.test(path)) return viewTypeOf('doodad');
  return viewTypeOf(/\.(script|generator)\.json$/i.test(path) ? 'nodes' : 'level');
}

function activeFile(): vscode.Uri | undefined {
  const input = activeTab()?.input;
  return input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom
    ? input.uri
    : undefined;
}

/** The groups that have a tab of a file in a given editor. */
const columnsWith = (uri: vscode.Uri, editor: string): vscode.ViewColumn[] =>
  vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(({ input }) => {
      const isText = input instanceof vscode.TabInputText && editor === TEXT;
      const isView = input instanceof vscode.TabInputCustom && input.viewType === editor;
      return (isText || isView) && input.uri.toString() === uri.toString();
    })
    .map(({ group }) => group.viewColumn);

/** Goes to a tab that another group has already, or else opens one in `column`. */
function openWith(uri: vscode.Uri, editor: string, column: vscode.ViewColumn): Thenable<unknown> {
  const here = vscode.window.tabGroups.activeTabGroup.viewColumn;
  const viewColumn = columnsWith(uri, editor).find((other) => other !== here) ?? column;
  const options = { viewColumn, preview: false };
  return vscode.commands.executeCommand('vscode.openWith', uri, editor, options);
}

/** Both tabs stay open on the one document, so neither unsaved edits nor the camera are lost. */
export const switchView: Feature = () => [
  command(
    'showText',
    (uri: vscode.Uri | undefined = activeFile()) =>
      uri && openWith(uri, TEXT, vscode.ViewColumn.Beside),
  ),
  command(
    'showView',
    (uri: vscode.Uri | undefined = activeFile()) =>
      uri && openWith(uri, editorFor(uri), vscode.ViewColumn.Active),
  ),
];
