import * as vscode from 'vscode';
import { count, findFiles, InputError, isLevelPath, messageOf, readText } from '../../core/base';
import { KIND_NAMES, type DefinitionRef } from '../../core/model/catalog';
import {
  findRenames,
  followRenames,
  USERS_OF_DEFINITIONS,
  type Rename,
} from '../../core/io/library';
import type { Project } from '../../core/io/project';
import { addTextEdits } from '../editors/textEdits';
import { asPlainMessage, showError, type Feature, type Services } from '../services';
import { uriIn } from './folders';

/** The project's levels and scripts that name a doodad or Object. A broken one counts if its text has the name. */
export async function filesUsing(
  { files, catalog }: Project,
  from: DefinitionRef,
): Promise<string[]> {
  const using = [];
  for (const path of await findFiles(files, '', USERS_OF_DEFINITIONS)) {
    const text = await readText(files, path).catch(() => '');
    if (!text.toLowerCase().includes(JSON.stringify(from.name).toLowerCase())) continue;
    try {
      if (followRenames(catalog, path, text, [{ from, to: { name: `${from.name}-2` } }]).length > 0)
        using.push(path);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      using.push(path);
    }
  }
  return using;
}

/** "2 levels and 1 script". */
export function describeFiles(paths: readonly string[]): string {
  const levels = paths.filter(isLevelPath).length;
  return Object.entries({ level: levels, script: paths.length - levels })
    .flatMap(([noun, amount]) => (amount > 0 ? count(amount, noun) : []))
    .join(' and ');
}

/** As one undo step. A file without unsaved edits is saved, since the folder's new name is on disk too. */
async function updateLevels(
  project: Project,
  paths: readonly string[],
  renames: readonly Rename[],
): Promise<void> {
  const documents = await Promise.all(
    paths.map((path) => vscode.workspace.openTextDocument(uriIn(project, path))),
  );
  const saved = documents.filter(({ isDirty }) => !isDirty);
  const edit = new vscode.WorkspaceEdit();
  for (const [index, document] of documents.entries()) {
    try {
      addTextEdits(
        edit,
        document,
        followRenames(project.catalog, paths[index], document.getText(), renames),
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      showError(`${paths[index]} was not updated, because of an error in it: ${error.message}`);
    }
  }
  if (!(await vscode.workspace.applyEdit(edit))) throw new Error('They cannot be edited just now.');
  await Promise.all(saved.map((document) => document.save()));
}

async function offer(
  { projects }: Services,
  project: Project,
  renames: readonly Rename[],
): Promise<void> {
  const paths = new Set<string>();
  for (const { from } of renames)
    for (const path of await filesUsing(project, from)) paths.add(path);
  if (paths.size === 0) return;
  const [{ from, to }] = renames;
  const news =
    renames.length === 1
      ? `The ${KIND_NAMES[from.kind]} "${from.name}" is now "${to.name}".`
      : `${renames.length} doodads or Objects have new names.`;
  const question = `${news} Update the ${describeFiles([...paths])} with the old name?`;
  if (!(await vscode.window.showInformationMessage(asPlainMessage(question), 'Update Levels')))
    return;
  await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title: 'Updating levels…' },
    async () => updateLevels(await projects.at(project.root), [...paths], renames),
  );
}

export const renameOffers: Feature = (services) => [
  services.projects.onDidChange(({ project, previous }) => {
    const renames = findRenames(previous.catalog.definitions, project.catalog.definitions);
    offer(services, project, renames).catch((error) =>
      showError(`The levels were not updated: ${messageOf(error)}`),
    );
  }),
];
