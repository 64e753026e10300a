import * as vscode from 'vscode';
import { inFile } from '../../core/errors';
import {
  HEIGHTMAP_EXTENSIONS,
  levelFromHeightmap,
  parseHeightRange,
  readHeightImage,
  usualHeightRange,
} from '../../core/formats/heightmap/importHeightmap';
import { readBytes } from '../../core/project/files';
import { stemOf } from '../../core/project/paths';
import { disk } from '../../node/disk';
import { command, type Feature, type Services } from '../services';
import {
  askLevelName,
  chooseProject,
  createLevelFile,
  offerStarterAssets,
} from '../commands/levelFiles';

const title = 'Import Heightmap';

async function importFile(services: Services, given?: vscode.Uri): Promise<void> {
  const project = await chooseProject(services);
  if (!project) return;
  const dialog = {
    title,
    defaultUri: vscode.Uri.file(project.root),
    filters: { Heightmaps: HEIGHTMAP_EXTENSIONS },
  };
  const source = (given ?? (await vscode.window.showOpenDialog(dialog))?.[0])?.fsPath;
  if (source === undefined) return;
  const bytes = await readBytes(disk, source);
  const image = inFile(source, () => readHeightImage(source, bytes));
  const range = await vscode.window.showInputBox({
    title,
    prompt: `${image.width}×${image.depth} ${image.description}. The heights of black and white, in metres`,
    value: usualHeightRange(image).join(', '),
    validateInput: (text) =>
      parseHeightRange(text) ? undefined : 'Enter two rising numbers, such as 0, 80.',
  });
  const file = range !== undefined && (await askLevelName(project, title, stemOf(source)));
  if (!file) return;
  await offerStarterAssets(services, project, title);
  await createLevelFile(
    services,
    file,
    levelFromHeightmap(image, { heightRange: parseHeightRange(range) }),
  );
}

export const importHeightmap: Feature = (services) => [
  command('importHeightmap', (uri?: vscode.Uri) => importFile(services, uri)),
];
