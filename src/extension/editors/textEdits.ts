import * as vscode from 'vscode';
import type { TextEdit } from '../../core/base';
import { inBatches } from '../../core/records';
import { respelled } from './respelled';

/** Creating an untitled file does nothing, and touches no disk. */
const NO_FILE = vscode.Uri.parse('untitled:hillfort-batch');

/**
 * Many ranges go in batches, which are still one undo step. None of this is documented, so a host
 * test guards it: VS Code applies the text edits on either side of a file operation one after the
 * other, and checks the document's version for each that spells its address as the document does.
 * So the first batch refuses a document that has changed, and the others follow at once.
 */
export function addTextEdits(
  edit: vscode.WorkspaceEdit,
  document: vscode.TextDocument,
  edits: readonly TextEdit[],
): vscode.WorkspaceEdit {
  // Only a file's address has a second spelling.
  const batches = document.uri.scheme === 'file' ? inBatches(edits) : [edits];
  for (const [index, batch] of batches.entries()) {
    if (index > 0) edit.createFile(NO_FILE, { ignoreIfExists: true });
    const uri = index > 0 ? respelled(document.uri) : document.uri;
    for (const { offset, length, text } of batch) {
      const [start, end] = [document.positionAt(offset), document.positionAt(offset + length)];
      edit.replace(uri, new vscode.Range(start, end), text);
    }
  }
  return edit;
}

/** One undo step. It resolves to false if the document changed meanwhile. */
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
