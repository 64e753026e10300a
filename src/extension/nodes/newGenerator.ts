import * as vscode from 'vscode';
import { GENERATOR_SUFFIX, starterGenerator } from '../../core/edit/generators';
import { generatorFormat } from '../../core/model/nodes';
import { foldersOf } from '../../core/model/config';
import { findFiles, readText, stemOf, titleOf } from '../../core/base';
import { writeDocument } from '../../core/records';
import { corePath, disk, writeAtomically } from '../../node/disk';
import { askFileName } from '../commands/askFileName';
import { chooseProject } from '../commands/chooseProject';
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
    {
      label: 'Empty',
      description: 'No nodes',
      text: () => writeDocument(generatorFormat, generatorFormat.empty),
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
  const folder = foldersOf(project.catalog.config).generators;
  const file = await askFileName(project, {
    title,
    noun: 'generator',
    suggestion: 'untitled',
    folder,
    suffix: GENERATOR_SUFFIX,
  });
  const text = file && (await askContent(services));
  if (!text) return;
  const uri = vscode.Uri.file(file.path);
  await writeAtomically(file.path, text);
  services.projects.touch(uri);
  await services.editors.open('nodes', uri, { preview: false });
}

export const newGenerator: Feature = (services) => [
  command('newGenerator', () => createGenerator(services)),
];
