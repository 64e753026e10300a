import { basename } from 'node:path';
import * as vscode from 'vscode';
import { levelFormat, type Level } from '../../core/model/level';
import { MAX_EDITOR_BYTES, megabytes } from '../../core/base';
import { showError, type Feature } from '../services';
import { viewTypeOf, type Editors } from './editors';
import { RecordSession } from './recordSession';
import { allTabs } from './tabs';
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

export const levelEditor: Feature = ({ editors }) => {
  for (const tab of allTabs()) void explainOversize(tab);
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
