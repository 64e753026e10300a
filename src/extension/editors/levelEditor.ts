import { basename } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';
import { levelFormat, type Level } from '../../core/model/level';
import { MAX_EDITOR_BYTES, megabytes } from '../../core/base';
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

const OPEN_ATTEMPTS = 20;

const activeTab = (): vscode.Tab | undefined => vscode.window.tabGroups.activeTabGroup.activeTab;

async function openStartLevel(): Promise<void> {
  const path = vscode.workspace.getConfiguration('hillfort').get<string>('startLevel');
  const [folder] = vscode.workspace.workspaceFolders ?? [];
  if (!path || !folder || activeTab()) return;
  const uri = vscode.Uri.joinPath(folder.uri, path);
  // In its first moments, a window does not know our editor yet, and opens the file as text.
  for (let attempt = 0; attempt < OPEN_ATTEMPTS; attempt++) {
    await vscode.commands.executeCommand('vscode.openWith', uri, viewTypeOf('level'), {
      preview: false,
    });
    await setTimeout(250);
    const tab = activeTab();
    if (!(tab?.input instanceof vscode.TabInputText) || tab.input.uri.path !== uri.path) return;
    await vscode.window.tabGroups.close(tab);
  }
}

export const levelEditor: Feature = ({ editors }) => {
  void openStartLevel();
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
