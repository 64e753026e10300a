import * as vscode from 'vscode';
import type { ProblemList } from '../../core/review/language';
import type { Editors } from '../editors/editors';
import type { RecordSession } from '../editors/recordSession';
import { editDocument } from '../editors/textEdits';
import { showText, type View } from '../editors/view';
import { command, type Services } from '../services';
import type { Server } from './client';
import type { ProblemClicks } from './problemClicks';

async function applyFix(
  server: Server,
  session: RecordSession,
  key: string,
  label: string,
): Promise<void> {
  const { document } = session;
  await session.settled();
  const fix = await server.request('hillfort/fix', { uri: document.uri.toString(), key, label });
  const applied = fix?.version === document.version && (await editDocument(document, fix.edits));
  if (applied) session.announce('plain', label);
  else session.announce('error', `${label} was not applied: the level has changed meanwhile.`);
}

async function revealInLevel(server: Server, editors: Editors): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  if (editor?.document.languageId !== 'hillfort-level') return;
  const { uri } = editor.document;
  const { line, character } = editor.selection.active;
  const place = await server.request('hillfort/placeInScene', {
    uri: uri.toString(),
    position: { line, character },
  });
  const view = await editors.open('level', uri, { viewColumn: vscode.ViewColumn.Beside });
  view.endpoint.tell('revealPlace', place ?? {});
}

/** Passes the server's problems on to the level views, and leads between them and the text. */
export function linkLevelViews(
  { editors }: Services,
  server: Server,
  clicks: ProblemClicks,
): vscode.Disposable[] {
  const latest = new Map<string, ProblemList>();
  const update = async (view: View): Promise<void> => {
    await view.opened;
    view.endpoint.tell('problemsListed', latest.get(view.document.uri.toString()));
  };
  return [
    server.onDidListProblems(({ uri, ...list }) => {
      latest.set(uri, list);
      for (const view of editors.viewsOf(vscode.Uri.parse(uri))) void update(view);
    }),
    clicks.onDidChooseInLevel(async ({ uri, range }) => {
      const problem = latest
        .get(uri.toString())
        ?.problems.find(({ position: { line, character } }) =>
          range.start.isEqual(new vscode.Position(line, character)),
        );
      const view = await editors.open('level', uri, { preserveFocus: true });
      view.endpoint.tell('revealPlace', problem ?? {});
    }),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => latest.delete(uri.toString())),
    editors.onDidCreateView((view) => {
      if (view.editor !== 'level') return;
      const { document } = view;
      const session = editors.sessionOf(document) as RecordSession;
      view.endpoint.handle({
        listProblems: () => update(view),
        applyFix: (key, label) => applyFix(server, session, key, label),
        async showThingInText(thing) {
          await session.settled();
          const at = await server.request('hillfort/placeInText', {
            uri: document.uri.toString(),
            thing,
          });
          await showText(
            document.uri,
            at ? at.line + 1 : undefined,
            at ? at.character + 1 : undefined,
          );
        },
      });
    }),
    command('revealInLevel', () => revealInLevel(server, editors)),
  ];
}
