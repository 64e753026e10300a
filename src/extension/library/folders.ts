import * as vscode from 'vscode';
import { findEntry, InputError, joinPath } from '../../core/base';
import {
  findDefinition,
  KIND_NAMES,
  type Definition,
  type DefinitionKind,
  type DefinitionRef,
} from '../../core/model/catalog';
import { libraryFolder, writeDefinition, type DefinitionContent } from '../../core/io/library';
import type { Project } from '../../core/io/project';
import { writeAtomically } from '../../node/disk';
import { fileNameProblem } from '../commands/askFileName';
import { chooseProject } from '../commands/chooseProject';
import type { Services } from '../services';

/** A row of the tree, which its commands are given. A section has no name. */
export interface LibraryItem extends Partial<DefinitionRef> {
  readonly root?: string;
}

export const uriIn = ({ root }: Project, path: string): vscode.Uri =>
  vscode.Uri.file(joinPath(root, path));

export const projectOfItem = (
  services: Services,
  item?: LibraryItem,
): Promise<Project | undefined> =>
  item?.root ? services.projects.at(item.root) : chooseProject(services);

export async function askKind(title: string): Promise<DefinitionKind | undefined> {
  const choices = [
    {
      value: 'doodad',
      label: 'Doodad',
      detail: 'Decoration, placed by the thousand. It never blocks or reacts.',
    },
    {
      value: 'object',
      label: 'Object',
      detail: 'Gameplay with components, which its entities inherit.',
    },
  ] as const;
  return (await vscode.window.showQuickPick(choices, { title }))?.value;
}

export async function pickDefinition(
  definitions: readonly Definition[],
  title: string,
): Promise<Definition | undefined> {
  if (definitions.length === 0)
    throw new InputError(
      'There is no doodad or Object to choose. Add some in the Hillfort side bar.',
    );
  const choices = definitions.map((definition) => ({
    definition,
    label: definition.name,
    description: [KIND_NAMES[definition.kind], ...definition.tags].join(', '),
  }));
  return (await vscode.window.showQuickPick(choices, { title, matchOnDescription: true }))
    ?.definition;
}

/** Runs a command on the row that it came from or, from the palette, on what the user picks. */
export async function withDefinition(
  services: Services,
  item: LibraryItem | undefined,
  title: string,
  run: (project: Project, definition: Definition) => unknown,
): Promise<void> {
  const project = await projectOfItem(services, item);
  if (!project) return;
  const named =
    item?.kind && item.name !== undefined && findDefinition(project.catalog, item.kind, item.name);
  const definition = named || (await pickDefinition(project.catalog.definitions, title));
  if (definition) await run(project, definition);
}

export const folderFor = ({ files, catalog }: Project, kind: DefinitionKind): Promise<string> =>
  libraryFolder(files, catalog.config, kind);

/** A name that no folder in `parent` has in any letter case, and that every system allows. */
export async function freeName(
  { files }: Project,
  parent: string,
  wanted: string,
): Promise<string> {
  const entries = await files.list(parent);
  const cleaned = wanted.replace(/[\\/:*?"<>|\p{Cc}]+/gu, '-').replace(/^[. ]+|[. ]+$/g, '');
  const stem = fileNameProblem(cleaned) ? 'untitled' : cleaned;
  let name = stem;
  for (let number = 2; findEntry(entries, name); number++) name = `${stem}-${number}`;
  return name;
}

/** Asks for the name of a new folder in `parent`. */
export async function askFolderName(
  { files }: Project,
  parent: string,
  { title, value }: { title: string; value: string },
): Promise<string | undefined> {
  const others = await files.list(parent);
  const name = await vscode.window.showInputBox({
    title,
    prompt: `The name of its folder in ${parent}`,
    value,
    validateInput: (name) =>
      fileNameProblem(name) ??
      (findEntry(others, name.trim()) && 'There is a folder of this name already.'),
  });
  return name?.trim();
}

/** Writes files by their paths within a folder. The project hears of them at once. */
export async function writeFolder(
  { projects }: Services,
  project: Project,
  folder: string,
  files: Iterable<readonly [string, string | Uint8Array]>,
): Promise<void> {
  for (const [name, content] of files) {
    const uri = uriIn(project, joinPath(folder, name));
    await writeAtomically(uri.fsPath, content);
    projects.touch(uri);
  }
}

export const writeContent = (
  services: Services,
  project: Project,
  folder: string,
  content: DefinitionContent,
): Promise<void> =>
  writeFolder(
    services,
    project,
    folder,
    Object.entries(writeDefinition(content, folder, project.catalog.config)),
  );

/** Opens one of a definition's two files in the XML editor. One that is absent is made first. */
export async function openXml(
  services: Services,
  project: Project,
  folder: string,
  role: 'editor' | 'engine',
): Promise<void> {
  const name = findEntry(await project.files.list(folder), `${role}.xml`)?.name;
  if (!name)
    await writeFolder(services, project, folder, [[`${role}.xml`, `<${role}>\n</${role}>\n`]]);
  await services.editors.open('doodad', uriIn(project, joinPath(folder, name ?? `${role}.xml`)), {
    preview: false,
  });
}
