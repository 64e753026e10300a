import * as vscode from 'vscode';
import { exists } from '../../node/disk';
import type { Feature } from '../services';
import { activeTab, allTabs, isTextOf, isViewOf, viewTypeOf } from './tabs';

const HAS_VIEW =
  /\.(level|script|generator)\.json$|\/(doodads|objects)\/.+\/(editor|engine)\.xml$/i;
/** The key under which a workspace remembers the files that are open as text by choice. */
const CHOSEN_TEXTS = 'chosenTexts';
/** An extension that starts later than this was started by a choice of the text editor. */
const FIRST_SECONDS = 60;

/** A file that was opened before our editors were known may get its tab this much later, on a busy machine. */
const SETTLING_MS = 15_000;

const textsWithViews = (): vscode.Uri[] =>
  allTabs().flatMap(({ input }) =>
    input instanceof vscode.TabInputText &&
    input.uri.scheme === 'file' &&
    HAS_VIEW.test(input.uri.path)
      ? input.uri
      : [],
  );

/** Opens a text tab's file again, in what is now its default editor. */
async function reopen(uri: vscode.Uri): Promise<void> {
  const text = allTabs().find((tab) => isTextOf(tab, uri));
  if (!text || text.isDirty || allTabs().some((tab) => isViewOf(tab, uri))) return;
  const { group, isPreview: preview } = text;
  const options = { viewColumn: group.viewColumn, preview, preserveFocus: !group.isActive };
  await vscode.commands.executeCommand('vscode.open', uri, options);
  // The user's own settings may make text the default.
  if (allTabs().some((tab) => isViewOf(tab, uri)))
    await vscode.window.tabGroups.close(
      allTabs().filter((tab) => isTextOf(tab, uri)),
      true,
    );
}

/** In its first seconds, a window does not know our editors yet, and opens their files as text. */
async function reopenEarlyTexts(chosen: readonly string[]): Promise<void> {
  const isInFront = (uri: vscode.Uri): number =>
    Number(allTabs().some((tab) => tab.isActive && isTextOf(tab, uri)));
  const early = textsWithViews().filter((uri) => !chosen.includes(uri.toString()));
  for (const uri of early.sort((a, b) => isInFront(a) - isInFront(b))) await reopen(uri);
}

/** The setting may be the user's own, and so apply to folders that have no such level. */
async function openStartLevel(): Promise<void> {
  const path = vscode.workspace.getConfiguration('hillfort').get<string>('startLevel');
  if (!path) return;
  for (const folder of vscode.workspace.workspaceFolders ?? []) {
    const uri = vscode.Uri.joinPath(folder.uri, path);
    if ((await exists(uri.fsPath)) && !activeTab())
      return vscode.commands.executeCommand('vscode.openWith', uri, viewTypeOf('level'), {
        preview: false,
      });
  }
}

/** Comes after the features that register editors. */
export const startup: Feature = ({ context: { workspaceState }, editors }) => {
  const remember = (): unknown => workspaceState.update(CHOSEN_TEXTS, textsWithViews().map(String));
  const chosen = workspaceState.get<string[]>(CHOSEN_TEXTS, []);
  const isEarly = process.uptime() <= FIRST_SECONDS;
  const settledAt = Date.now() + (isEarly ? SETTLING_MS : 0);
  // Once a view has opened, the window knows our editors, and any text after that is the user's choice.
  let hasHadView = false;
  async function start(): Promise<void> {
    if (isEarly) await reopenEarlyTexts(chosen);
    await remember();
    await openStartLevel();
  }
  async function reopenLateTexts(): Promise<void> {
    if (!hasHadView && Date.now() < settledAt) await reopenEarlyTexts(chosen);
  }
  let queue = start();
  return [
    editors.onDidCreateView(() => (hasHadView = true)),
    vscode.window.tabGroups.onDidChangeTabs(({ opened, closed }) => {
      if (opened.length + closed.length > 0) remember();
      if (opened.some(({ input }) => input instanceof vscode.TabInputText))
        queue = queue.then(reopenLateTexts, reopenLateTexts);
    }),
  ];
};
