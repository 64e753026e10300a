import * as vscode from 'vscode';
import { count, inFile, joinPath, messageOf, minimalEdit } from '../../core/base';
import { withDeclarations, type Declarations } from '../../core/io/importing';
import { CONFIG_FILE } from '../../core/model/config';
import { exists, writeAtomically } from '../../node/disk';
import { editDocument } from '../editors/textEdits';
import { asPlainMessage, showError, type Feature, type Services } from '../services';

const NAMES_SHOWN = 4;

/** Edits a project's `hillfort.json`, which is made if there is none. */
export async function editConfig(
  { projects }: Services,
  root: string,
  edit: (text: string) => string,
): Promise<void> {
  const uri = vscode.Uri.file(joinPath(root, CONFIG_FILE));
  if (!(await exists(uri.fsPath))) await writeAtomically(uri.fsPath, '{}\n');
  const document = await vscode.workspace.openTextDocument(uri);
  const [text, wasDirty] = [document.getText(), document.isDirty];
  await editDocument(document, [
    minimalEdit(
      text,
      inFile(CONFIG_FILE, () => edit(text)),
    ),
  ]);
  // Edits that the user has not saved are not saved for them.
  if (!wasDirty) await document.save();
  projects.touch(uri);
}

export async function offerDeclarations(
  services: Services,
  root: string,
  declarations: Declarations,
): Promise<void> {
  const names = Object.keys(declarations);
  const listed = names.slice(0, NAMES_SHOWN).join(', ') + (names.length > NAMES_SHOWN ? ', …' : '');
  const message = `The project does not know ${count(names.length, 'component type')}: ${listed}. Once declared in ${CONFIG_FILE}, a type has a form and is checked.`;
  if (
    await vscode.window.showInformationMessage(
      asPlainMessage(message),
      'Declare from the Values Seen',
    )
  )
    await editConfig(services, root, (text) => withDeclarations(text, declarations)).catch(
      (error) => showError(messageOf(error)),
    );
}

export const declareTypes: Feature = (services) => [
  services.editors.onDidCreateView((view) =>
    view.endpoint.handle({
      offerDeclarations: (declarations) =>
        offerDeclarations(services, view.project.root, declarations),
    }),
  ),
];
