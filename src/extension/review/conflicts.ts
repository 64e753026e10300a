import * as vscode from 'vscode';
import { InputError } from '../../core/base';
import { mergeTexts, type NamedText } from '../../core/review/merge';
import { isUnmerged } from '../../node/review/mergeState';
import { hasMarkers, isConflicted, stagedConflicts } from '../../node/review/stagedConflicts';
import type { View } from '../editors/view';
import { asPlainMessage, command, type Feature, type Services } from '../services';
import {
  announce,
  editorFor,
  fileFor,
  isRecordFile,
  nameOf,
  recordSessionOf,
  replaceText,
  resolverOf,
  whileBusy,
} from './documents';
import type { Repository } from './gitExtension';
import { forEachRepository, gitBeside, textAt } from './repositories';

/** Does what the driver would have done, from the three versions that Git keeps during a merge. */
async function mergeStages(services: Services, { document, project }: View): Promise<void> {
  const name = nameOf(document.uri);
  const stage = async (number: number, side: string): Promise<NamedText> => ({
    name: `${name} (${side})`,
    text: await textAt(document.uri, `:${number}`),
  });
  const [base, ours, theirs] = await Promise.all([
    stage(1, 'base'),
    stage(2, 'ours'),
    stage(3, 'theirs'),
  ]);
  if (ours.text === undefined || theirs.text === undefined) {
    throw new InputError(
      'Git no longer has the two versions, as the file was staged with its markers. ' +
        'Run "git checkout --merge" on it to get them back, or remove the markers in the text.',
      { file: name },
    );
  }
  await replaceText(document, mergeTexts({ base, ours, theirs }, project.catalog, name).text);
  announce(
    services,
    document,
    'plain',
    "Merged Git's three versions in place of the conflict markers.",
  );
}

async function finishMerge(services: Services, { document }: View): Promise<void> {
  await recordSessionOf(services, document)?.settled();
  if (document.isDirty && !(await document.save())) return;
  const name = nameOf(document.uri);
  const git = vscode.workspace.isTrusted ? await gitBeside(document.uri) : undefined;
  const isAwaited =
    git && ((await isUnmerged(git, name)) || (await stagedConflicts(git)).includes(name));
  if (isAwaited) await git.run('add', '--', `:(literal)${name}`);
  const message = isAwaited
    ? 'Saved and staged. Commit, or continue the rebase, to finish.'
    : 'Saved.';
  announce(services, document, 'success', message);
}

/** Tells the menus which files can be resolved: those that Git waits for, and open ones with conflicts. */
function publishConflicted(services: Services, repositories: readonly Repository[]): void {
  const open = [...services.editors.views].flatMap(({ document }) => {
    const session = recordSessionOf(services, document);
    return session && isConflicted(session.records) ? document.uri : [];
  });
  const unmerged = repositories.flatMap(({ state }) => state.mergeChanges.map(({ uri }) => uri));
  const files = [...open, ...unmerged].filter(isRecordFile);
  for (const [editor, noun] of Object.entries({ level: 'Levels', nodes: 'Graphs' })) {
    // `resourcePath` has slashes in a remote window, and the system's separators in a local one.
    const paths = files
      .filter((uri) => editorFor(uri) === editor)
      .flatMap(({ path, fsPath }) => [path, fsPath]);
    void vscode.commands.executeCommand('setContext', `hillfort.conflicted${noun}`, paths);
    void vscode.commands.executeCommand(
      'setContext',
      `hillfort.hasConflicted${noun}`,
      paths.length > 0,
    );
  }
}

export const conflicts: Feature = (services) => {
  const { editors, context } = services;
  const repositories: Repository[] = [];
  const publish = (): void => publishConflicted(services, repositories);
  const opening = new Set<string>();

  async function resolve(argument?: vscode.Uri | vscode.SourceControlResourceState): Promise<void> {
    const uri = fileFor(services, argument);
    opening.add(uri.path);
    const view = await editors
      .open(editorFor(uri), uri, { preview: false })
      .finally(() => opening.delete(uri.path));
    if (hasMarkers(recordSessionOf(services, view.document)!.records))
      await whileBusy(`Merging ${nameOf(uri)}`, () => mergeStages(services, view));
    view.endpoint.tell('showConflicts');
  }

  async function offerToResolve(uri: vscode.Uri): Promise<void> {
    const { title, command } = resolverOf(uri);
    const message = asPlainMessage(
      `${nameOf(uri)} holds Git's conflict markers. Hillfort can merge it instead.`,
    );
    if (await vscode.window.showWarningMessage(message, title))
      await vscode.commands.executeCommand(command, uri);
  }

  function watch(view: View): void {
    const session = recordSessionOf(services, view.document);
    const { uri } = view.document;
    if (!session || !isRecordFile(uri)) return;
    view.endpoint.handle({ finishMerge: () => finishMerge(services, view) });
    let known = {
      markers: opening.has(uri.path) && hasMarkers(session.records),
      conflicted: false,
    };
    const check = (): void => {
      const now = {
        markers: hasMarkers(session.records),
        conflicted: isConflicted(session.records),
      };
      // Markers that come back through an undo were asked for.
      if (now.markers && !known.markers && !view.document.isDirty) void offerToResolve(uri);
      if (now.conflicted !== known.conflicted) publish();
      known = now;
    };
    check();
    const listener = session.onDidChange(check);
    view.panel.onDidDispose(() => (listener.dispose(), publish()));
  }

  return [
    command('resolveInLevel', resolve),
    command('resolveInGraph', resolve),
    editors.onDidCreateView(watch),
    forEachRepository((repository) => {
      repositories.push(repository);
      context.subscriptions.push(repository.state.onDidChange(publish));
      publish();
    }),
  ];
};
