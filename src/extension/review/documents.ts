import { basename } from 'node:path';
import * as vscode from 'vscode';
import type { EditorName } from '../../core/edit/actions';
import { InputError, minimalEdit, withLineEnd } from '../../core/base';
import { levelFormat } from '../../core/model/level';
import type { LogLevel } from '../../core/protocol';
import { formatOfFile } from '../../core/model/documents';
import { RecordSession } from '../editors/recordSession';
import { editDocument } from '../editors/textEdits';
import type { Services } from '../services';

export const nameOf = (uri: vscode.Uri): string => basename(uri.fsPath);

/** A level, script or generator on disk. */
export const isRecordFile = (uri: vscode.Uri): boolean =>
  uri.scheme === 'file' && formatOfFile(uri.path) !== undefined;

export const editorFor = (uri: vscode.Uri): EditorName =>
  formatOfFile(uri.path) === levelFormat ? 'level' : 'nodes';

/** The command that resolves a file's conflicts. */
export function resolverOf(uri: vscode.Uri): { title: string; command: string } {
  const noun = editorFor(uri) === 'level' ? 'Level' : 'Graph';
  return { title: `Resolve in ${noun}`, command: `hillfort.resolveIn${noun}` };
}

/** The file that a command is about: that of a menu's row or tab, or else the one in front. */
export function fileFor(
  { editors }: Services,
  argument?: vscode.Uri | vscode.SourceControlResourceState,
): vscode.Uri {
  const given = argument instanceof vscode.Uri ? argument : argument?.resourceUri;
  const uri = given ?? vscode.window.activeTextEditor?.document.uri ?? editors.active?.document.uri;
  if (uri && formatOfFile(uri.path)) return vscode.Uri.file(uri.fsPath);
  throw new InputError('This works on a Hillfort level, script or generator.', {
    file: uri && nameOf(uri),
  });
}

export function recordSessionOf(
  { editors }: Services,
  document: vscode.TextDocument,
): RecordSession | undefined {
  const session = editors.sessionOf(document);
  return session instanceof RecordSession ? session : undefined;
}

/** Writes to the output channel, and to the console of each view of the document. */
export function announce(
  services: Services,
  document: vscode.TextDocument,
  level: LogLevel,
  message: string,
): void {
  const session = recordSessionOf(services, document);
  if (session) session.announce(level, message);
  else services.output[level === 'error' ? 'error' : 'info'](`${nameOf(document.uri)}: ${message}`);
}

/** Replaces all of a document, as one undo step. */
export async function replaceText(document: vscode.TextDocument, text: string): Promise<void> {
  const lineEnd = document.eol === vscode.EndOfLine.CRLF ? '\r\n' : '\n';
  if (await editDocument(document, [minimalEdit(document.getText(), withLineEnd(text, lineEnd))]))
    return;
  throw new InputError('The file cannot be edited just now. It may be read-only.', {
    file: nameOf(document.uri),
  });
}

/** Shows that something is under way. The pause lets that reach the window before a long parse. */
export const whileBusy = <T>(title: string, work: () => T | Promise<T>): Thenable<T> =>
  vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title }, async () => {
    await new Promise((resolve) => setImmediate(resolve));
    return work();
  });
