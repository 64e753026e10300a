import * as vscode from 'vscode';
import { GENERATOR_SUFFIX } from '../../core/generators/readGenerator';
import { starterGenerator } from '../../core/generators/starter';
import { generatorFormat } from '../../core/nodes/nodeDoc';
import { foldersOf } from '../../core/project/config';
import { findEntry, findFiles, readText } from '../../core/project/files';
import { joinPath, stemOf } from '../../core/project/paths';
import { writeDocument } from '../../core/records/writeDocument';
import { titleOf } from '../../core/words';
import { corePath, disk, exists, writeAtomically } from '../../node/disk';
import { chooseProject, fileNameFault } from '../commands/levelFiles';
import { command, type Feature, type Services } from '../services';

const title = 'New Generator';

async function askContent({ context }: Services): Promise<string | undefined> {
  const shipped = corePath(context.asAbsolutePath('dist/starter/Generators'));
  const choices = [
    {
      label: 'Hills',
      description: 'Three nodes to build on',
      text: () => writeDocument(generatorFormat, starterGenerator()),
    },
    ...(await findFiles(disk, shipped, GENERATOR_SUFFIX)).map((path) => ({
      label: titleOf(stemOf(path)),
      description: 'A finished example to change',
      text: () => readText(disk, path),
    })),
  ];
  const placeHolder = 'What the generator starts as';
  return (await vscode.window.showQuickPick(choices, { title, placeHolder }))?.text();
}

async function createGenerator(services: Services): Promise<void> {
  const project = await chooseProject(services);
  if (!project) return;
  const wanted = foldersOf(project.catalog.config).generators;
  const folder = findEntry(await project.files.list(''), wanted)?.name ?? wanted;
  // This throws if the configured folder leads outside the project.
  await project.files.list(folder);
  const pathFor = (name: string): string =>
    joinPath(project.root, joinPath(folder, name.trim() + GENERATOR_SUFFIX));
  const name = await vscode.window.showInputBox({
    title,
    prompt: 'The name of the generator',
    value: 'untitled',
    validateInput: async (name) =>
      fileNameFault(name) ??
      ((await exists(pathFor(name))) ? 'There is a generator of this name already.' : undefined),
  });
  const text = name && (await askContent(services));
  if (!text) return;
  const uri = vscode.Uri.file(pathFor(name));
  await writeAtomically(pathFor(name), text);
  services.projects.touch(uri);
  await services.editors.open('nodes', uri, { preview: false });
}

export const newGenerator: Feature = (services) => [
  command('newGenerator', () => createGenerator(services)),
];
