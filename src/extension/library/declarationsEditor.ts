import * as vscode from 'vscode';
import { encodeText, joinPath, minimalEdit } from '../../core/base';
import { withConfigEdits } from '../../core/edit/declarations';
import { configProblems, parseConfig } from '../../core/io/project';
import { CONFIG_FILE } from '../../core/model/config';
import { exists, writeAtomically } from '../../node/disk';
import { chooseProject } from '../commands/chooseProject';
import { PlainSession } from '../editors/plainSession';
import type { View } from '../editors/view';
import { command, type Feature, type Services } from '../services';
import { renameDeclaredAt } from './renameCommands';

/** A `hillfort.json` that is open in the form. */
class ConfigSession extends PlainSession {
  constructor(
    private readonly services: Services,
    document: vscode.TextDocument,
    views: () => readonly View[],
  ) {
    super(document, views, parseConfig);
  }

  attach(view: View): void {
    view.endpoint.handle({
      ready: () => {
        this.update(view);
        view.open({ text: encodeText(this.text), lock: this.lock });
      },
      editConfig: (edits) => this.edit((text) => minimalEdit(text, withConfigEdits(text, edits))),
      renameDeclared: (at, fresh) =>
        this.inTurn(() => renameDeclaredAt(this.services, view, at, fresh)),
    });
  }

  protected update({ endpoint }: View): void {
    const config = parseConfig(this.text);
    endpoint.tell('configChanged', config, configProblems(config));
  }
}

/** The project's `hillfort.json` is made if there is none. */
async function openForm(services: Services): Promise<View | undefined> {
  const project = await chooseProject(services);
  if (!project) return undefined;
  const uri = vscode.Uri.file(joinPath(project.root, CONFIG_FILE));
  if (!(await exists(uri.fsPath))) await writeAtomically(uri.fsPath, '{}\n');
  return services.editors.open('declarations', uri, { preview: false });
}

export const declarationsEditor: Feature = (services) => [
  services.editors.register(
    'declarations',
    (document, views) => new ConfigSession(services, document, views),
  ),
  command('library.editTypes', async (type?: unknown) => {
    const view = await openForm(services);
    if (typeof type === 'string') view?.endpoint.tell('showDeclaration', 'components', type);
  }),
  command('library.newType', async () =>
    (await openForm(services))?.endpoint.tell('showDeclaration', 'components'),
  ),
];
