import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';
import { baseName, messageOf, pathWithin } from '../../core/base';
import { findProjectRoot, isProjectRoot, type Project } from '../../core/io/project';
import {
  describeUsers,
  planAfterMoves,
  planDeletion,
  planMoves,
  ReferenceIndex,
  type FileReference,
} from '../../core/review/references';
import { disk } from '../../node/disk';
import { pathOf } from '../projects';
import { asPlainMessage, showError, type Feature, type Services } from '../services';
import { uriIn } from './folders';
import {
  addPlan,
  addPlanEdits,
  applyRefactoring,
  holdsText,
  PlanSaver,
  warnOfProblems,
  wasPlanned,
} from './planEdits';

/** The paths that a command of ours is about to delete. It has told the user all there is to tell. */
export const announcedDeletions = new Set<string>();

/** Some files by the projects that they are in. Those in none are left out. */
async function byProject<T>(
  { projects }: Services,
  items: readonly T[],
  uriOf: (item: T) => vscode.Uri,
): Promise<[Project, T[]][]> {
  const byRoot = new Map<string, T[]>();
  for (const item of items.filter((each) => uriOf(each).scheme === 'file')) {
    const root = await findProjectRoot(disk, pathOf(uriOf(item)));
    if (await isProjectRoot(disk, root)) byRoot.set(root, [...(byRoot.get(root) ?? []), item]);
  }
  return Promise.all([...byRoot].map(async ([root, own]) => [await projects.at(root), own]));
}

function warnOfBroken(broken: readonly FileReference[]): void {
  if (broken.length === 0) return;
  const names = [...new Set(broken.map(({ target }) => baseName(target)))];
  const subject = names.length === 1 ? `"${names[0]}" is` : `${names.length} files or folders are`;
  void vscode.window.showWarningMessage(
    asPlainMessage(`${subject} gone, but still used in ${describeUsers(broken)}.`),
  );
}

async function followMoves(
  services: Services,
  saver: PlanSaver,
  { files }: vscode.FileWillRenameEvent,
): Promise<vscode.WorkspaceEdit> {
  const edit = new vscode.WorkspaceEdit();
  const unplanned = files.filter((move) => !wasPlanned(move));
  for (const [project, own] of await byProject(services, unplanned, ({ oldUri }) => oldUri)) {
    const index = new ReferenceIndex(project);
    const moves = own.map(({ oldUri, newUri }) => ({
      from: pathWithin(project.root, pathOf(oldUri))!,
      to: pathWithin(project.root, pathOf(newUri)),
    }));
    const leaving = moves.filter(({ to }) => to === undefined).map(({ from }) => from);
    warnOfBroken(await index.usersOf(leaving));
    const plan = await planMoves(
      index,
      moves.flatMap(({ from, to }) => (to ? { from, to } : [])),
    );
    warnOfProblems(plan);
    saver.expect(project, plan);
    addPlanEdits(edit, project, plan);
  }
  return edit;
}

async function prepareDeletion(
  services: Services,
  saver: PlanSaver,
  { files }: vscode.FileWillDeleteEvent,
): Promise<vscode.WorkspaceEdit> {
  const edit = new vscode.WorkspaceEdit();
  const unannounced = files.filter((uri) => !announcedDeletions.has(pathOf(uri)));
  for (const [project, own] of await byProject(services, unannounced, (uri) => uri)) {
    const paths = own.map((uri) => pathWithin(project.root, pathOf(uri))!);
    const { broken, rescue } = await planDeletion(new ReferenceIndex(project), paths);
    warnOfBroken(broken);
    warnOfProblems(rescue);
    saver.expect(project, rescue);
    addPlan(edit, project, rescue);
  }
  return edit;
}

/** Time for VS Code to undo the text edits that it still can. */
const UNDO_SETTLE_MS = 500;

/** When a move is undone or redone, VS Code forgets its edits to a file that is no longer open. */
async function followUndoneMoves(
  services: Services,
  saver: PlanSaver,
  files: vscode.FileRenameEvent['files'],
): Promise<void> {
  await setTimeout(UNDO_SETTLE_MS);
  for (const [project, own] of await byProject(services, files, ({ newUri }) => newUri)) {
    const moves = own.flatMap(({ oldUri, newUri }) => {
      const [from, to] = [oldUri, newUri].map((uri) => pathWithin(project.root, pathOf(uri)));
      return from && to ? { from, to } : [];
    });
    const plan = await planAfterMoves(project, moves);
    const documents = await Promise.all(
      plan.files.map(({ file }) => vscode.workspace.openTextDocument(uriIn(project, file))),
    );
    const unchanged = plan.files.filter(({ text }, at) => holdsText(documents[at], text));
    if (unchanged.length === 0) continue;
    const rest = { ...plan, files: unchanged };
    saver.expect(project, rest);
    await applyRefactoring(addPlanEdits(new vscode.WorkspaceEdit(), project, rest));
  }
}

const reporting = <T>(work: Promise<T>): Promise<T | void> =>
  work.catch((error) => showError(`References were not updated: ${messageOf(error)}`));

/** VS Code offers these edits with a preview, and undoes them together with the move or deletion. */
export const fileEvents: Feature = (services) => {
  const saver = new PlanSaver();
  // Only an undo or a redo moves a file without asking first.
  const foreseen = new Set<string>();
  return [
    saver,
    vscode.workspace.onWillRenameFiles((event) => {
      for (const { oldUri } of event.files) foreseen.add(pathOf(oldUri));
      event.waitUntil(reporting(followMoves(services, saver, event)));
    }),
    vscode.workspace.onDidRenameFiles(({ files }) => {
      const undone = files.filter(({ oldUri }) => !foreseen.delete(pathOf(oldUri)));
      if (undone.length > 0) void reporting(followUndoneMoves(services, saver, undone));
    }),
    vscode.workspace.onWillDeleteFiles((event) =>
      event.waitUntil(reporting(prepareDeletion(services, saver, event))),
    ),
  ];
};
