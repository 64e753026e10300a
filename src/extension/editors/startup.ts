import { setTimeout } from 'node:timers/promises';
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

/** A window runs an extension a moment before it knows its editors. On a busy machine, this long. */
const [SETTLING_MS, RETRY_MS] = [15_000, 500];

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

/** Whoever has made text the default should not have their focus taken again and again. */
const prefersOtherEditor = (): boolean =>
  Object.entries<string>(
    vscode.workspace.getConfiguration('workbench').get('editorAssociations', {}),
  ).some(([pattern, editor]) => /\.(json|xml)$/.test(pattern) && !editor.startsWith('hillfort.'));

/**
 * No event tells when the window learns of our editors, so this tries again until a view has opened.
 * Any text after that is the user's choice.
 */
async function watchEarlyTexts(
  chosen: readonly string[],
  hasHadView: () => boolean,
): Promise<void> {
  const deadline = Date.now() + SETTLING_MS;
  for (
    await setTimeout(RETRY_MS);
    !hasHadView() && Date.now() < deadline;
    await setTimeout(RETRY_MS)
  )
    if (vscode.window.activeTextEditor && !prefersOtherEditor()) await reopenEarlyTexts(chosen);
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
  let hasHadView = false;
  async function start(): Promise<void> {
    const isEarly = process.uptime() <= FIRST_SECONDS;
    if (isEarly) await reopenEarlyTexts(chosen);
    await remember();
    await openStartLevel();
    if (isEarly) await watchEarlyTexts(chosen, () => hasHadView);
  }
  void start();
  return [
    editors.onDidCreateView(() => (hasHadView = true)),
    vscode.window.tabGroups.onDidChangeTabs(
      ({ opened, closed }) => opened.length + closed.length > 0 && remember(),
    ),
  ];
};
