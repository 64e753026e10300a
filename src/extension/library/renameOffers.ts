import * as vscode from 'vscode';
import { InputError, messageOf } from '../../core/errors';
import { levelFormat } from '../../core/level/level';
import { KIND_NAMES, type DefinitionRef } from '../../core/library/definition';
import { renameDefinition } from '../../core/library/instances';
import { findRenames, type Rename } from '../../core/library/renames';
import { findFiles, readText } from '../../core/project/files';
import type { Project } from '../../core/project/project';
import { diffDocs } from '../../core/records/change';
import { readRecordText } from '../../core/records/validate';
import type { TextEdit } from '../../core/text';
import { count } from '../../core/words';
import { addTextEdits } from '../editors/textEdits';
import { asPlainMessage, showError, type Feature, type Services } from '../services';
import { uriIn } from './folders';

/** The edits that make a level's text follow some renames. Throws if the text is broken. */
function editsFor(
  { catalog }: Project,
  text: string,
  renames: readonly { from: DefinitionRef; to: { name: string } }[],
): readonly TextEdit[] {
  const records = readRecordText(levelFormat, text).assertSound();
  const renamed = renames.reduce(
    (level, { from, to }) => renameDefinition(level, catalog, from, to.name),
    records.doc,
  );
  return records.plan(diffDocs('Rename', records.doc, renamed)).edits;
}

/** The project's levels that name a doodad or Object. A broken one counts if its text has the name. */
export async function levelsUsing(project: Project, ref: DefinitionRef): Promise<string[]> {
  const using = [];
  for (const path of await findFiles(project.files, '', '.level.json')) {
    const text = await readText(project.files, path).catch(() => '');
    if (!text.includes(JSON.stringify(ref.name))) continue;
    const records = readRecordText(levelFormat, text);
    const renamed = renameDefinition(records.doc, project.catalog, ref, `${ref.name}/`);
    if (records.problems.length > 0 || diffDocs('', records.doc, renamed).edits.length > 0)
      using.push(path);
  }
  return using;
}

/** As one undo step. A level without unsaved edits is saved, since the folder's new name is on disk too. */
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
      addTextEdits(edit, document, editsFor(project, document.getText(), renames));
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
    for (const path of await levelsUsing(project, from)) paths.add(path);
  if (paths.size === 0) return;
  const [{ from, to }] = renames;
  const news =
    renames.length === 1
      ? `The ${KIND_NAMES[from.kind]} "${from.name}" is now "${to.name}".`
      : `${renames.length} doodads or Objects have new names.`;
  const question = `${news} Update the ${count(paths.size, 'level')} with the old name?`;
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
