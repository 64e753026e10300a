import { dirname, join } from 'node:path';
import * as vscode from 'vscode';
import { isLevelPath, stemOf } from '../../core/base';
import { exists } from '../../node/disk';
import { readPackedLevel } from '../../node/readPackedLevel';
import { writeNewFiles } from '../../node/writeNewFiles';
import { fileNameProblem } from '../commands/askFileName';
import { command, type Feature, type Services } from '../services';

const title = 'Unpack a Shared Level';

async function unpackFile({ editors }: Services, given?: vscode.Uri): Promise<void> {
  const [workspace] = vscode.workspace.workspaceFolders ?? [];
  const dialog = { title, defaultUri: workspace?.uri, filters: { 'Packed levels': ['zip'] } };
  const uri = given ?? (await vscode.window.showOpenDialog(dialog))?.[0];
  if (!uri) return;
  const files = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title: 'Checking the archive…' },
    () => readPackedLevel(uri.fsPath),
  );
  const parent =
    (vscode.workspace.getWorkspaceFolder(uri) ?? workspace)?.uri.fsPath ?? dirname(uri.fsPath);
  const name = await vscode.window.showInputBox({
    title,
    prompt: `The name of a new folder in ${parent}`,
    value: stemOf(uri.fsPath),
    validateInput: async (name) =>
      fileNameProblem(name) ??
      ((await exists(join(parent, name.trim())))
        ? 'This name is taken, and nothing is overwritten.'
        : undefined),
  });
  if (name === undefined) return;
  const folder = join(parent, name.trim());
  await writeNewFiles(folder, files);
  await editors.open('level', vscode.Uri.file(join(folder, [...files.keys()].find(isLevelPath)!)), {
    preview: false,
  });
}

export const unpackLevel: Feature = (services) => [
  command('unpackLevel', (uri?: vscode.Uri) => unpackFile(services, uri)),
];
