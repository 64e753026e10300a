import { Worker } from 'node:worker_threads';
import * as vscode from 'vscode';
import { MAX_EDITOR_BYTES, megabytes, titleOf } from '../../core/base';
import { templates, type NewLevel, type Template } from '../../core/edit/templates';
import { addTemplateFiles } from '../../node/templateFiles';
import { asPlainMessage, command, type Feature, type Services } from '../services';
import { chooseProject } from './chooseProject';
import { askLevelName, writeLevelFile } from './levelFiles';
import { addStarterAssets, wantsStarterAssets } from './starterAssets';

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

/** The text of a new level, or nothing if the user cancels. A large one takes many seconds. */
function generate(
  { context }: Services,
  name: string,
  options: NewLevel,
): Thenable<string | undefined> {
  const location = vscode.ProgressLocation.Notification;
  const shown = { location, title: `Creating ${asPlainMessage(name)}`, cancellable: true };
  return vscode.window.withProgress(shown, (progress, token) => {
    const script = context.asAbsolutePath('dist/newLevel.js');
    const thread = new Worker(script, { workerData: { name, options } });
    let reported = 0;
    return new Promise<string | undefined>((resolve, reject) => {
      token.onCancellationRequested(() => resolve(undefined));
      thread.on('error', reject);
      thread.on('message', (news: { text: string } | { percent: number; doing?: string }) => {
        if ('text' in news) return resolve(news.text);
        progress.report({ increment: news.percent - reported, message: news.doing });
        reported = news.percent;
      });
    }).finally(() => void thread.terminate());
  });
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
  const addsAssets = await wantsStarterAssets(project, title);
  const text = await generate(services, file.name, { template: template.id, size, seed: 1 });
  if (text === undefined) return;
  if (addsAssets) await addStarterAssets(services, project);
  const starter = services.context.asAbsolutePath('dist/starter');
  for (const added of await addTemplateFiles(file.path, template, starter))
    services.projects.touch(vscode.Uri.file(added));
  await writeLevelFile(services, file, text);
}

export const newLevel: Feature = (services) => [command('newLevel', () => createLevel(services))];
