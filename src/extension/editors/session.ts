import type * as vscode from 'vscode';
import type { Log, View } from './view';

/** Keeps all the views of one document in step with its text. Each kind of file has its own. */
export interface Session {
  /** Starts answering a view's `ready` and its edits. */
  attach(view: View): void;
  textChanged(event: vscode.TextDocumentChangeEvent): void;
}

export type SessionFactory = (
  document: vscode.TextDocument,
  views: () => readonly View[],
  log: Log,
) => Session;
