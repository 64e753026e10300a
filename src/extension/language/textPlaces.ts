import * as vscode from 'vscode';
import type { Middleware } from 'vscode-languageclient/node';
import { respelled } from '../editors/respelled';

/**
 * Makes Go to Definition and references lead to their line. A whole file still opens in its view.
 * VS Code opens a place in its file's default editor, and tells a custom editor nothing of the line,
 * so a place gets a spelling that our editors' patterns leave out.
 */
export class TextPlaces implements vscode.Disposable {
  private offered: readonly vscode.Location[] = [];
  private readonly subscription = vscode.window.onDidChangeTextEditorSelection(({ textEditor }) =>
    this.restorePath(textEditor),
  );

  readonly middleware: Middleware = {
    provideDefinition: async (document, position, token, next) =>
      this.offer((await next(document, position, token)) as vscode.Location[] | null),
    provideReferences: async (document, position, context, token, next) =>
      this.offer(await next(document, position, context, token)),
  };

  dispose(): void {
    this.subscription.dispose();
  }

  private offer(places: readonly vscode.Location[] | null | undefined): vscode.Location[] {
    this.offered = places ?? [];
    return this.offered.map(({ uri, range }) => ({
      uri: range.isEmpty ? uri : respelled(uri),
      range,
    }));
  }

  /** A tab keeps the spelling that it was last opened by, and would show it in its breadcrumbs. */
  private restorePath({ document, selection, viewColumn }: vscode.TextEditor): void {
    const hasArrived = this.offered.some(
      ({ uri, range }) => uri.path === document.uri.path && range.start.isEqual(selection.start),
    );
    if (hasArrived && viewColumn !== undefined)
      void vscode.window.showTextDocument(document, { viewColumn, preserveFocus: true });
  }
}
