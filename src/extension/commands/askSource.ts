import { basename } from 'node:path';
import * as vscode from 'vscode';
import type { Source } from '../../core/io/importing';
import { readBytes } from '../../core/base';
import type { Project } from '../../core/io/project';
import { sourceDisk } from '../../node/disk';

/** Reads the file to import: the one that a menu gave, or else one that the user picks. */
export async function askSource(
  { root }: Project,
  given: vscode.Uri | undefined,
  dialog: Pick<vscode.OpenDialogOptions, 'title' | 'filters'>,
): Promise<Source | undefined> {
  const defaultUri = vscode.Uri.file(root);
  const uri = given ?? (await vscode.window.showOpenDialog({ ...dialog, defaultUri }))?.[0];
  return uri && { name: basename(uri.fsPath), bytes: await readBytes(sourceDisk, uri.fsPath) };
}
