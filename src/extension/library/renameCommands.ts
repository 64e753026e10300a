import * as vscode from 'vscode';
import { InputError } from '../../core/base';
import type { Project } from '../../core/io/project';
import { CONFIG_FILE } from '../../core/model/config';
import { pinOwner, planRename, ReferenceIndex, type Name } from '../../core/review/references';
import { sameValue, type Location } from '../../core/records';
import type { View } from '../editors/view';
import { chooseProject } from '../commands/chooseProject';
import type { RecordSession } from '../editors/recordSession';
import { command, type Feature, type Services } from '../services';
import { addPlan, applyRefactoring } from './planEdits';

const NOUNS: Readonly<Record<string, string>> = {
  componentType: 'component type',
  componentVariable: 'variable',
  componentFunction: 'function',
  struct: 'struct',
  structField: 'field',
  choice: 'choices',
  graphKind: 'graph kind',
  graphVariable: 'graph variable',
};

async function rename(project: Project, name: Name, fresh: string): Promise<void> {
  const plan = await planRename(new ReferenceIndex(project), name, fresh);
  await applyRefactoring(addPlan(new vscode.WorkspaceEdit(), project, plan));
}

async function renameDeclared(services: Services): Promise<void> {
  const project = await chooseProject(services);
  if (!project) return;
  const index = new ReferenceIndex(project);
  const { target, exists } = await index.find(CONFIG_FILE);
  const choices = (exists ? await index.referencesIn(target) : [])
    .filter(({ defines }) => defines)
    .map((name) => ({
      name,
      label: name.owner === undefined ? name.name : `${name.owner}.${name.name}`,
      description: NOUNS[name.space],
    }));
  if (choices.length === 0)
    throw new InputError(`${CONFIG_FILE} declares no component types or graph kinds.`);
  const title = 'Rename Component Type or Variable';
  const chosen = await vscode.window.showQuickPick(choices, { title, matchOnDescription: true });
  if (!chosen) return;
  const fresh = await vscode.window.showInputBox({
    title,
    prompt: `The new name of ${chosen.label}. Levels, Objects, scripts and play-tests follow.`,
    value: chosen.name.name,
  });
  if (fresh !== undefined) await rename(project, chosen.name, fresh.trim());
}

/** Renames what a view's file declares at a place. */
export async function renameDeclaredAt(
  { projects }: Services,
  { project: { root }, file }: View,
  place: Location,
  fresh: string,
): Promise<void> {
  const project = await projects.at(root);
  const declared = (await new ReferenceIndex(project).referencesIn(file)).find(
    ({ defines, at }) => defines && sameValue(at, { ...place, onKey: true }),
  );
  if (!declared) throw new InputError('It is no longer declared there.');
  await rename(project, declared, fresh);
}

export const renameCommands: Feature = (services) => [
  command('library.renameDeclared', () => renameDeclared(services)),
  services.editors.onDidCreateView((view) => {
    if (view.editor !== 'nodes') return;
    const settled = (): Promise<unknown> =>
      (services.editors.sessionOf(view.document) as RecordSession).settled();
    view.endpoint.handle({
      renameDeclared: (at, fresh) =>
        settled().then(() => renameDeclaredAt(services, view, at, fresh)),
      async renameInScript(member, fresh) {
        await settled();
        const project = await services.projects.at(view.project.root);
        const { space, name } = member;
        const owner =
          space === 'functionPin' ? pinOwner(view.file, member.of, member.list) : view.file;
        await rename(project, { space, owner, name }, fresh);
      },
    });
  }),
];
