import * as vscode from 'vscode';
import type { TextEdit } from '../../core/base';

export function addTextEdits(
  edit: vscode.WorkspaceEdit,
  document: vscode.TextDocument,
  edits: readonly TextEdit[],
): vscode.WorkspaceEdit {
  for (const { offset, length, text } of edits) {
    edit.replace(
      document.uri,
      new vscode.Range(document.positionAt(offset), document.positionAt(offset + length)),
      text,
    );
  }
  return edit;
}

/** One undo step. It resolves to false if the document changed meanwhile, or is read-only. */
export const editDocument = (
  document: vscode.TextDocument,
  edits: readonly TextEdit[],
): Thenable<boolean> =>
  vscode.workspace.applyEdit(addTextEdits(new vscode.WorkspaceEdit(), document, edits));

export const editsOf = ({ contentChanges }: vscode.TextDocumentChangeEvent): TextEdit[] =>
  contentChanges.map(({ rangeOffset, rangeLength, text }) => ({
    offset: rangeOffset,
    length: rangeLength,
    text,
  }));

/** Without joining the document's lines, as `getText` would. */
export const lengthOf = (document: vscode.TextDocument): number =>
  document.offsetAt(new vscode.Position(document.lineCount, 0));
