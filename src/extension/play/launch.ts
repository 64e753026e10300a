import { isAbsolute } from 'node:path';
import * as vscode from 'vscode';
import { inFile, InputError, pathOnDisk, readText, type Vec3 } from '../../core/base';
import type { Playtest } from '../../core/model/playtests';
import { levelPathOf, readPlaytest } from '../../core/io/project';
import { disk, exists } from '../../node/disk';
import { activeLevel } from '../editors/levelEditor';
import type { View } from '../editors/view';
import { pathOf, workspaceFiles } from '../projects';
import type { Services } from '../services';

/** The fields of a `hillfort` entry in launch.json. */
export interface Launch {
  readonly level?: string;
  readonly game?: boolean;
  readonly playtest?: string;
  readonly seed?: number;
  readonly start?: Vec3;
  readonly noDebug?: boolean;
}

export interface Target {
  readonly view: View;
  readonly playtest?: Playtest;
}

/** Opens the level that a launch means. Relative paths start at the workspace folder. */
export async function openTarget(
  { editors, projects }: Services,
  launch: Launch,
  folder?: vscode.Uri,
): Promise<Target> {
  const uriOf = (path: string): vscode.Uri =>
    isAbsolute(path) || !folder ? vscode.Uri.file(path) : vscode.Uri.joinPath(folder, path);
  const open = async (uri: vscode.Uri): Promise<View> => {
    if (!(await exists(uri.fsPath)))
      throw new InputError('There is no such level.', { file: uri.fsPath });
    return editors.open('level', uri, { preview: false });
  };
  if (launch.playtest !== undefined) {
    const file = uriOf(launch.playtest);
    const text = await readText(workspaceFiles, pathOf(file));
    const playtest = inFile(file.fsPath, () => readPlaytest(text));
    const { root, catalog } = await projects.of(file);
    const level = await pathOnDisk(disk, root, levelPathOf(playtest, catalog.config));
    return { playtest, view: await open(vscode.Uri.file(level)) };
  }
  if (launch.level !== undefined) return { view: await open(uriOf(launch.level)) };
  const text = vscode.window.activeTextEditor?.document;
  if (text?.languageId === 'hillfort-level') return { view: await open(text.uri) };
  const view = activeLevel(editors)?.view;
  if (!view)
    throw new InputError('Open a level to play it, or name one as "level" in launch.json.');
  view.panel.reveal(view.panel.viewColumn);
  await view.opened;
  return { view };
}
