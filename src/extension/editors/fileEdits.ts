import * as vscode from 'vscode';
import type { OtherFileEdit } from '../../core/protocol';
import { pathOf } from '../projects';
import { encodeText, InputError, joinPath, pathWithin } from '../../core/base';
import {
  canApply,
  decodeChange,
  readRecordText,
  type Doc,
  type RecordFormat,
} from '../../core/records';
import { addTextEdits } from './textEdits';

/** One edit of the workspace that makes them all, or none if any of the files has changed meanwhile. */
export async function workspaceEditOf<D extends Doc>(
  format: RecordFormat<D>,
  root: string,
  fileEdits: readonly OtherFileEdit[],
): Promise<vscode.WorkspaceEdit> {
  const edit = new vscode.WorkspaceEdit();
  for (const each of fileEdits) {
    const uri = vscode.Uri.file(joinPath(root, each.file));
    if (pathWithin(root, pathOf(uri)) === undefined)
      throw new InputError(`${each.file} is outside the project.`);
    if ('text' in each) {
      edit.createFile(uri, { contents: encodeText(each.text) });
      continue;
    }
    const document = await vscode.workspace.openTextDocument(uri);
    const records = readRecordText(format, document.getText());
    const change = decodeChange(format, each.change);
    if (records.problems.length > 0 || !canApply(records.doc, change))
      throw new InputError(`${each.file} was changed meanwhile, or has an error.`);
    addTextEdits(edit, document, records.plan(change).edits);
  }
  return edit;
}
