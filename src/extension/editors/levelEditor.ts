import { basename } from 'node:path';
import * as vscode from 'vscode';
import { levelFormat, type Level } from '../../core/level/level';
import { MAX_EDITOR_BYTES, megabytes } from '../../core/limits';
import { showError, type Feature } from '../services';
import { viewTypeOf, type Editors } from './editors';
import { RecordSession } from './recordSession';
import type { View } from './view';

/** VS Code itself says only "unexpected error" when a file is too large to hand to an extension. */
async function explainOversize({ input }: vscode.Tab): Promise<void> {
  if (!(input instanceof vscode.TabInputCustom) || input.viewType !== viewTypeOf('level')) return;
  const size = await vscode.workspace.fs.stat(input.uri).then(
    (stat) => stat.size,
    () => 0,
  );
  if (size <= MAX_EDITOR_BYTES) return;
  showError(
    `${basename(input.uri.fsPath)} is too large for VS Code: ${megabytes(size)}, where the limit is ${megabytes(MAX_EDITOR_BYTES)}. ` +
      'The hillfort command can still read it, and make it smaller.',
  );
}

function openStartLevel(editors: Editors): void {
  const path = vscode.workspace.getConfiguration('hillfort').get<string>('startLevel');
  const [folder] = vscode.workspace.workspaceFolders ?? [];
  if (!path || !folder || vscode.window.tabGroups.activeTabGroup.activeTab) return;
  void editors.open('level', vscode.Uri.joinPath(folder.uri, path), { preview: false });
}

export const levelEditor: Feature = ({ editors }) => {
  openStartLevel(editors);
  for (const tab of vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs))
    void explainOversize(tab);
  return [
    editors.register(
      'level',
      (document, views, log) => new RecordSession(levelFormat, document, views, log),
    ),
    vscode.window.tabGroups.onDidChangeTabs(({ opened }) => opened.forEach(explainOversize)),
  ];
};

/** The level view that had the focus last, with its session. */
export function activeLevel(
  editors: Editors,
): { view: View; session: RecordSession<Level> } | undefined {
  const levels = [...editors.views].filter(({ editor }) => editor === 'level');
  const view =
    levels.find((view) => view === editors.active) ??
    levels.find(({ panel }) => panel.visible) ??
    levels.at(-1);
  return view && { view, session: editors.sessionOf(view.document) as RecordSession<Level> };
}
