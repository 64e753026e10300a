import * as fs from 'node:fs/promises';
import * as vscode from 'vscode';
import { foldersOf } from '../../core/model/config';
import { resolveWithin, spelledAsOnDisk } from '../../core/base';
import type { Project } from '../../core/io/project';
import { disk, exists } from '../../node/disk';
import type { Services } from '../services';

/** In a project without doodads or Objects, asks whether to copy in the starter set. */
export async function wantsStarterAssets(project: Project, title: string): Promise<boolean> {
  if (project.catalog.definitions.length > 0) return false;
  const choices = [
    {
      label: '$(package) Add the starter assets',
      detail: 'Trees, rocks, buildings and more to place. They are yours to change.',
    },
    { label: '$(circle-slash) Start with an empty library' },
  ];
  const placeHolder = 'This project has nothing to place yet';
  const chosen = await vscode.window.showQuickPick(choices, { title, placeHolder });
  return chosen === choices[0];
}

/** Leaves alone any file that is there already. */
export async function addStarterAssets(
  { context, projects }: Services,
  project: Project,
): Promise<void> {
  for (const [usual, wanted] of Object.entries(foldersOf(project.catalog.config))) {
    const source = context.asAbsolutePath(`dist/starter/${foldersOf({})[usual as 'levels']}`);
    const folder = resolveWithin('', wanted);
    if (folder === undefined || !(await exists(source))) continue;
    const target = await spelledAsOnDisk(disk, project.root, folder);
    await fs.cp(source, (await disk.realPath!(target)) ?? target, {
      recursive: true,
      force: false,
    });
    projects.touch(vscode.Uri.file(target));
  }
}
