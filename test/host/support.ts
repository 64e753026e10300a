import * as vscode from 'vscode';

export const activate = () => vscode.extensions.getExtension('hillfort.hillfort').activate();

/** Writes a file into the test's copy of the sample project. */
export async function projectFile(path, text) {
  const uri = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, path);
  await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(text));
  return uri;
}

export async function openLevel(name, text) {
  const { editors } = await activate();
  const view = await editors.open('level', await projectFile(`Levels/${name}.level.json`, text));
  return { view, document: view.document, session: editors.sessionOf(view.document) };
}

/** Drops unsaved edits, so that nothing asks about them. */
export async function closeAll() {
  while (vscode.window.tabGroups.all.some(({ tabs }) => tabs.length > 0)) {
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
}
