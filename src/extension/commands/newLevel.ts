import * as vscode from 'vscode';
import { MAX_EDITOR_BYTES, megabytes, titleOf } from '../../core/base';
import { templates, type Template } from '../../core/edit/templates';
import { command, type Feature, type Services } from '../services';
import { chooseProject } from './chooseProject';
import { askLevelName, createLevelFile } from './levelFiles';
import { offerStarterAssets } from './starterAssets';

const title = 'New Level';
const SIZES = [129, 257, 513, 1025, 2049, 4097];
/** What sculpting adds to each sample of a terrain that starts out flat. */
const SCULPTED_BYTES = 1.5;

async function askSize({ usualSize, bytesPerSample }: Template): Promise<number | undefined> {
  if (usualSize === undefined) return 0;
  const bytesAt = (size: number): number => size * size * Math.max(bytesPerSample, SCULPTED_BYTES);
  const choices = [
    usualSize,
    ...SIZES.filter((size) => size !== usualSize && bytesAt(size) < MAX_EDITOR_BYTES),
  ].map((size) => ({
    size,
    label: `${size - 1} × ${size - 1} m`,
    description: `${size === usualSize ? 'usual; ' : ''}about ${megabytes(Math.max(bytesAt(size), 1e5))} once sculpted`,
  }));
  return (
    await vscode.window.showQuickPick(choices, { title, placeHolder: 'The size of the terrain' })
  )?.size;
}

async function createLevel(services: Services): Promise<void> {
  const project = await chooseProject(services);
  const file = project && (await askLevelName(project, title, 'untitled'));
  if (!file) return;
  const choices = templates.map((template) => ({
    template,
    label: titleOf(template.id),
    detail: template.description,
  }));
  const { template } =
    (await vscode.window.showQuickPick(choices, {
      title,
      placeHolder: 'What the level starts with',
    })) ?? {};
  const size = template && (await askSize(template));
  if (!template || size === undefined) return;
  await offerStarterAssets(services, project, title);
  await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title: 'Creating the level…' },
    () => createLevelFile(services, file, template.create({ size, seed: 1 })),
  );
}

export const newLevel: Feature = (services) => [command('newLevel', () => createLevel(services))];
