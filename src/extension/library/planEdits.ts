import * as vscode from 'vscode';
import { applyTextEdits, InputError, joinPath, withLineEnd } from '../../core/base';
import type { Project } from '../../core/io/project';
import { LineIndex } from '../../core/review/language';
import { fewEdits, movedPath, type Plan } from '../../core/review/references';
import { pathOf } from '../projects';
import { asPlainMessage } from '../services';
import { uriIn } from './folders';

/** Adds a plan's text edits, without its moves. */
export function addPlanEdits(
  edit: vscode.WorkspaceEdit,
  project: Project,
  { files }: Plan,
): vscode.WorkspaceEdit {
  for (const edited of files) {
    const lines = new LineIndex(edited.text);
    for (const { offset, length, text } of fewEdits(edited)) {
      const [start, end] = [offset, offset + length].map((at) => lines.positionAt(at));
      const range = new vscode.Range(start.line, start.character, end.line, end.character);
      edit.replace(uriIn(project, edited.file), range, text);
    }
  }
  return edit;
}

/** Where the moves that come with their own edits lead, by where they start. */
const plannedMoves = new Map<string, string>();

/** VS Code asks about each move of a plan alone. Following one again would part a model from its textures. */
export function wasPlanned({ oldUri, newUri }: vscode.FileRenameEvent['files'][number]): boolean {
  const to = plannedMoves.get(pathOf(oldUri));
  plannedMoves.delete(pathOf(oldUri));
  return to === pathOf(newUri);
}

/** Adds all of a plan, as one step that can be undone. */
export function addPlan(
  edit: vscode.WorkspaceEdit,
  project: Project,
  plan: Plan,
): vscode.WorkspaceEdit {
  addPlanEdits(edit, project, plan);
  for (const move of plan.moves) {
    const [from, to] = [move.from, move.to].map((path) => uriIn(project, path));
    plannedMoves.set(pathOf(from), pathOf(to));
    edit.renameFile(from, to);
  }
  return edit;
}

/** As a refactoring, so that VS Code saves the files as it does after F2. */
export async function applyRefactoring(edit: vscode.WorkspaceEdit): Promise<void> {
  if (!(await vscode.workspace.applyEdit(edit, { isRefactoring: true })))
    throw new InputError('The files cannot be changed just now.');
}

export function warnOfProblems({ problems }: Plan): void {
  if (problems.length === 0) return;
  const more = problems.length > 1 ? ` There are ${problems.length - 1} more like it.` : '';
  void vscode.window.showWarningMessage(
    asPlainMessage(`Not every reference can follow. ${problems[0].message}${more}`),
  );
}

export const holdsText = (document: vscode.TextDocument, text: string): boolean =>
  withLineEnd(document.getText(), '\n') === withLineEnd(text, '\n');

interface Awaited {
  readonly path: string;
  readonly text: string;
  readonly onUndo?: boolean;
}

/**
 * A move happens on disk at once, so the edits that follow it must get there too, and so must their
 * undoing. VS Code does not say when it has applied them, so a file is saved once it has the planned
 * text. One that had unsaved edits is left to the user.
 */
export class PlanSaver implements vscode.Disposable {
  private awaited = new Set<Awaited>();
  private readonly subscription = vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument(({ document, reason }) =>
      this.check(document, reason),
    ),
    vscode.workspace.onDidOpenTextDocument((document) => this.check(document)),
  );

  expect({ root }: Project, { files, moves }: Plan): void {
    const dirty = vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty);
    const clean = files.filter(
      ({ file }) => !dirty.some(({ uri }) => pathOf(uri) === joinPath(root, file)),
    );
    if (clean.length === 0) return;
    this.awaited = new Set(
      clean.flatMap(({ file, text, edits }) => [
        { path: joinPath(root, movedPath(moves, file)), text: applyTextEdits(text, edits) },
        { path: joinPath(root, file), text, onUndo: true },
      ]),
    );
  }

  dispose(): void {
    this.subscription.dispose();
  }

  private check(document: vscode.TextDocument, reason?: vscode.TextDocumentChangeReason): void {
    if (document.uri.scheme !== 'file') return;
    for (const each of this.awaited) {
      if (each.path !== pathOf(document.uri)) continue;
      if (each.onUndo && reason !== vscode.TextDocumentChangeReason.Undo) continue;
      if (!holdsText(document, each.text)) continue;
      this.awaited.delete(each);
      void document.save();
    }
  }
}
