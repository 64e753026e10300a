import * as vscode from 'vscode';
import { baseName, isInside, joinPath, messageOf } from '../../core/base';
import { findRenames } from '../../core/io/library';
import type { Project } from '../../core/io/project';
import { chained, describeUsers, planAfterMoves, type Move } from '../../core/review/references';
import { pathOf } from '../projects';
import { asPlainMessage, showError, type Feature } from '../services';
import { addPlanEdits, applyRefactoring, PlanSaver, warnOfProblems } from './planEdits';

/** A rename in a terminal or by a checkout is seen only afterwards, so its references follow on request. */
export const renameOffers: Feature = ({ projects }) => {
  const saver = new PlanSaver();
  /** The moves that references have not followed, by the project's root. */
  const pending = new Map<string, Move[]>();
  /** Where VS Code itself has moved things to. It has offered the edits for those already. */
  let movedInEditor: string[] = [];

  /** With the moves as they are now, since more may have come while the offer stood. */
  async function update(root: string): Promise<void> {
    const project = await projects.at(root);
    const plan = await planAfterMoves(project, pending.get(root) ?? []);
    pending.delete(root);
    warnOfProblems(plan);
    saver.expect(project, plan);
    await applyRefactoring(addPlanEdits(new vscode.WorkspaceEdit(), project, plan));
  }

  async function offer(project: Project, moves: readonly Move[]): Promise<void> {
    const { files } = await planAfterMoves(project, moves);
    if (files.length === 0) {
      if (pending.get(project.root) === moves) pending.delete(project.root);
      return;
    }
    const [{ from, to }] = moves;
    const news =
      moves.length === 1
        ? `${from} is now ${baseName(from) === baseName(to) ? to : `"${baseName(to)}"`}.`
        : `${moves.length} doodads or Objects have new names.`;
    const question = asPlainMessage(`${news} Update ${describeUsers(files)}?`);
    if (await vscode.window.showInformationMessage(question, 'Update References'))
      await update(project.root);
  }

  function notice(project: Project, previous: Project): void {
    const { root, catalog } = project;
    const earlier = pending.get(root) ?? [];
    const seen = findRenames(previous.catalog.definitions, catalog.definitions)
      .map(({ from, to }) => ({ from: from.folder, to: to.folder }))
      .filter(
        ({ from, to }) =>
          earlier.some((move) => move.to === from) ||
          !movedInEditor.some((path) => isInside(path, joinPath(root, to))),
      );
    movedInEditor = [];
    const moves = chained(earlier, seen).filter(
      ({ from }) => !catalog.definitions.some(({ folder }) => folder === from),
    );
    pending.set(root, moves);
    if (seen.length > 0 && moves.length > 0)
      offer(project, moves).catch((error) =>
        showError(`References were not updated: ${messageOf(error)}`),
      );
  }

  return [
    saver,
    projects.onDidChange(({ project, previous }) => notice(project, previous)),
    vscode.workspace.onDidRenameFiles(({ files }) =>
      movedInEditor.push(...files.map(({ newUri }) => pathOf(newUri))),
    ),
  ];
};
