import { basename } from 'node:path';
import * as vscode from 'vscode';
import type { Level } from '../../core/model/level';
import { MAX_EDITOR_BYTES, megabytes } from '../../core/base';
import { showError, type Feature } from '../services';
import type { Editors } from './editors';
import { RecordSession } from './recordSession';
import { allTabs, levelOfTab } from './tabs';
import type { View } from './view';

/** VS Code itself says only "unexpected error" when a file is too large to hand to an extension. */
async function explainOversize(tab: vscode.Tab): Promise<void> {
  const uri = levelOfTab(tab);
  if (!uri) return;
  const size = await vscode.workspace.fs.stat(uri).then(
    (stat) => stat.size,
    () => 0,
  );
  if (size <= MAX_EDITOR_BYTES) return;
  showError(
    `${basename(uri.fsPath)} is too large for VS Code: ${megabytes(size)}, where the limit is ${megabytes(MAX_EDITOR_BYTES)}. ` +
      'The hillfort command can still read it, and make it smaller.',
  );
}

export const levelEditor: Feature = ({ editors }) => {
  for (const tab of allTabs()) void explainOversize(tab);
  return [
    editors.register(
      'level',
      (document, views, log) =>
        new RecordSession(editors.openings.recordsOf(document), document, views, log),
    ),
    editors.onDidCreateView(({ document, endpoint, panel }) => {
      const end = (): void => editors.openings.end(document.uri);
      endpoint.handle({ pictured: end });
      panel.onDidChangeViewState(() => panel.visible || end());
    }),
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
