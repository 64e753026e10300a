import * as vscode from 'vscode';
import { baseName, messageOf, pathWithin } from '../../core/base';
import { findProjectRoot, isProjectRoot, type Project } from '../../core/io/project';
import {
  describeUsers,
  planDeletion,
  planMoves,
  ReferenceIndex,
  type FileReference,
} from '../../core/review/references';
import { disk } from '../../node/disk';
import { pathOf } from '../projects';
import { asPlainMessage, showError, type Feature, type Services } from '../services';
import { addPlan, addPlanEdits, PlanSaver, warnOfProblems } from './planEdits';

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
  for (const [project, own] of await byProject(services, files, ({ oldUri }) => oldUri)) {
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

const reporting = (edit: Promise<vscode.WorkspaceEdit>): Promise<vscode.WorkspaceEdit | void> =>
  edit.catch((error) => showError(`References were not updated: ${messageOf(error)}`));

/** VS Code offers these edits with a preview, and undoes them together with the move or deletion. */
export const fileEvents: Feature = (services) => {
  const saver = new PlanSaver();
  return [
    saver,
    vscode.workspace.onWillRenameFiles((event) =>
      event.waitUntil(reporting(followMoves(services, saver, event))),
    ),
    vscode.workspace.onWillDeleteFiles((event) =>
      event.waitUntil(reporting(prepareDeletion(services, saver, event))),
    ),
  ];
};
