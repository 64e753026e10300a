import { applyEdits, modify } from 'jsonc-parser';
import * as vscode from 'vscode';
import { derivedId, folderOf, InputError, joinPath, pathWithin, readText } from '../../core/base';
import { CONFIG_FILE } from '../../core/model/config';
import { corePath, disk, exists, writeAtomically } from '../../node/disk';
import { askFileName } from '../commands/askFileName';
import { chooseProject } from '../commands/chooseProject';
import { editConfig } from '../exchange/declareTypes';
import { command, type Feature, type Services } from '../services';

const DECLARATIONS = 'hillfort-plugin.d.ts';

function withPluginListed(text: string, file: string): string {
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  return applyEdits(text, modify(text, ['plugins', -1], file, { formattingOptions }));
}

async function create(services: Services): Promise<void> {
  const project = await chooseProject(services);
  if (!project) return;
  const { root, catalog } = project;
  const broken = catalog.problems.find(({ file, severity }) => file === CONFIG_FILE && !severity);
  if (broken) throw new InputError(broken.message, broken);
  const file = await askFileName(project, {
    title: 'New Plug-in',
    noun: 'plug-in',
    suggestion: 'studio',
    folder: 'Tools',
    suffix: '.ts',
  });
  if (!file) return;

  const shipped = (path: string): Promise<string> =>
    readText(disk, corePath(services.context.asAbsolutePath(path)));
  let text = await shipped('examples/plugin/studio.ts');
  // Two plug-ins cannot share an id, so those of the example begin with the file's name.
  text = text.replaceAll(/(?<=')(\.?)studio(?=[-.])/g, `$1${prefixFor(file.name)}`);
  if (!(await exists(joinPath(root, 'node_modules/hillfort')))) {
    await writeAtomically(
      joinPath(folderOf(file.path), DECLARATIONS),
      await shipped(`dist/starter/${DECLARATIONS}`),
    );
    text = `/// <reference path="./${DECLARATIONS}" />\n${text}`;
  }
  await writeAtomically(file.path, text);
  const listed = pathWithin(root, file.path)!;
  if (!catalog.config.plugins?.includes(listed))
    await editConfig(services, root, (config) => withPluginListed(config, listed));
  await vscode.window.showTextDocument(vscode.Uri.file(file.path), { preview: false });
}

const prefixFor = (name: string): string =>
  name
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join('-')
    .slice(0, 40) ?? derivedId(name).toLowerCase();

export const newPlugin: Feature = (services) => [command('newPlugin', () => create(services))];
