import { join } from 'node:path';
import * as vscode from 'vscode';
import { messageOf } from '../../core/base';
import { disk } from '../../node/disk';
import {
  DRIVER,
  hasDriver,
  installDriver,
  MERGE_ATTRIBUTE,
  setUpGit,
} from '../../node/review/gitSetup';
import { chooseProject } from '../commands/chooseProject';
import { asPlainMessage, command, type Feature } from '../services';
import { forEachRepository, gitIn } from './repositories';

export const gitSetup: Feature = (services) => {
  const { context, output } = services;
  const driver = context.asAbsolutePath(join('dist', DRIVER));

  async function setUp(given?: string): Promise<void> {
    const folder = given ?? (await chooseProject(services))?.root;
    if (folder === undefined) return;
    const done = (await setUpGit(await gitIn(folder), driver)).join(' ');
    output.info(`${folder}: ${done}`);
    void vscode.window.showInformationMessage(asPlainMessage(done));
  }

  /** Follows an update of the extension or of VS Code, and helps a teammate with a fresh clone. */
  async function keepUp(root: string): Promise<void> {
    const git = await gitIn(root);
    if (await hasDriver(git)) return void (await installDriver(git, driver));
    const attributes = new TextDecoder().decode(await disk.read(join(root, '.gitattributes')));
    const declined = `gitSetupDeclined:${root}`;
    if (!attributes.includes(MERGE_ATTRIBUTE) || context.workspaceState.get(declined)) return;
    const answer = await vscode.window.showInformationMessage(
      'This project merges its levels with Hillfort, but your clone is not set up for that.',
      'Set Up Git',
      "Don't Ask Again",
    );
    if (answer === 'Set Up Git') await vscode.commands.executeCommand('hillfort.gitSetup', root);
    else if (answer) await context.workspaceState.update(declined, true);
  }

  return [
    command('gitSetup', setUp),
    forEachRepository(({ rootUri }) =>
      keepUp(rootUri.fsPath).catch((error) => output.warn(messageOf(error))),
    ),
  ];
};
