import { encodeText, inFile, InputError, messageOf, pathWithin } from '../../core/base';
import { levelsReachedBy, ReferenceIndex } from '../../core/review/references';
import { pathOf } from '../projects';
import * as vscode from 'vscode';
import { encodeChange, readRecordText } from '../../core/records';
import type { View } from '../editors/view';
import type { Feature, Services } from '../services';
import { nameOf, recordSessionOf, whileBusy } from './documents';
import { OLD_VERSION_SCHEME, oldVersionUri, readOldVersion } from './oldVersions';
import { pickRevision } from './pickRevision';
import { commitOf, gitBeside } from './repositories';
import { ReviewEdits } from './reviewEdits';

/** VS Code has no API for custom diffs, but only in one are two views visible in the same group. */
const standSideBySide = (a: View, b: View): boolean =>
  a.editor === b.editor &&
  a.document !== b.document &&
  a.panel.visible &&
  b.panel.visible &&
  a.panel.viewColumn === b.panel.viewColumn;

const gitRefOf = ({ scheme, query }: vscode.Uri): string | undefined =>
  scheme === 'git' ? (JSON.parse(query) as { ref: string }).ref : undefined;

/** 0 for a commit or an autosave, 1 for what is staged, and 2 for the working file. */
function recencyOf(uri: vscode.Uri): number {
  if (uri.scheme === 'file') return 2;
  return uri.scheme !== OLD_VERSION_SCHEME && ['', '~'].includes(gitRefOf(uri) ?? 'HEAD') ? 1 : 0;
}

/** Nor does VS Code say which view is on the left, so that is worked out from what they show. */
async function olderFirst(first: View, second: View): Promise<View[]> {
  const [a, b] = [first.document.uri, second.document.uri];
  const [refA, refB] = [gitRefOf(a), gitRefOf(b)];
  let swapped = recencyOf(a) > recencyOf(b);
  if (refA && refB && recencyOf(a) === recencyOf(b)) {
    const git = await gitBeside(a);
    swapped =
      (await git.attempt('merge-base', '--is-ancestor', '--end-of-options', refB, refA)).status ===
      0;
  }
  return swapped ? [second, first] : [first, second];
}

const reachOf = ({ project, document }: View): Promise<string[] | undefined> =>
  levelsReachedBy(
    new ReferenceIndex(project),
    pathWithin(project.root, pathOf(document.uri)) ?? '',
  );

/** Compares a view with a revision that is drawn over it, or with the view beside it in a diff. */
class Comparisons {
  private readonly paired = new WeakSet<View>();
  /** The two sides of each view's text diff. */
  private readonly compared = new WeakMap<View, readonly vscode.Uri[]>();

  constructor(private readonly services: Services) {}

  attach(view: View): void {
    if (!recordSessionOf(this.services, view.document)) return;
    view.endpoint.handle({
      chooseRevision: (revision) => this.compareWith(view, revision),
      showTextDiff: () => this.showTextDiff(view),
    });
    const lookBeside = (): void =>
      void this.pair(view).catch((error) => this.services.output.error(messageOf(error)));
    view.panel.onDidChangeViewState(lookBeside);
    void view.opened.then(lookBeside);
  }

  private async compareWith(view: View, given?: string): Promise<void> {
    const file = vscode.Uri.file(view.document.uri.fsPath);
    const git = await gitBeside(file);
    await git.run('rev-parse', '--git-dir');
    const label = given ?? (await pickRevision(git, nameOf(file)));
    if (!label) return;
    const commit = await commitOf(git, label);
    if (!commit) throw new InputError(`This repository has no commit "${label}".`);
    await whileBusy(`Comparing with ${label}`, async () => {
      const uri = oldVersionUri(file, { commit });
      const { format } = recordSessionOf(this.services, view.document)!.records;
      const text = await readOldVersion(this.services, uri);
      const { soundText } = inFile(`${nameOf(file)} at ${label}`, () =>
        readRecordText(format, text).assertSound(),
      );
      this.compared.set(view, [uri, view.document.uri]);
      const reaches = await reachOf(view);
      view.endpoint.tell('compare', { text: encodeText(soundText), isOlder: true, label, reaches });
    });
  }

  private async showTextDiff(view: View): Promise<void> {
    const [older, newer] = this.compared.get(view) ?? [];
    if (!older) throw new InputError('Choose a version to compare with first.');
    const asText = { override: false, preview: false };
    await vscode.commands.executeCommand(
      'vscode.diff',
      older,
      newer,
      `${nameOf(newer)} (Text Diff)`,
      asText,
    );
  }

  private async pair(view: View): Promise<void> {
    const views = [...this.services.editors.views].filter((each) => !this.paired.has(each));
    const found = views.filter(
      (each) => views.includes(view) && (each === view || standSideBySide(view, each)),
    );
    if (found.length !== 2) return;
    for (const each of found) this.paired.add(each);
    const [older, newer] = await olderFirst(found[0], found[1]);
    await Promise.all([older.opened, newer.opened]);
    const reaches = await reachOf(newer);
    for (const each of found) this.compared.set(each, [older.document.uri, newer.document.uri]);
    const session = recordSessionOf(this.services, newer.document);
    const edits = session && new ReviewEdits(session);
    for (const { endpoint } of found) {
      endpoint.handle({
        revertInReview: (change) => edits?.revert(change),
        stepReview: (direction) => edits?.step(direction),
      });
    }
    this.link(older, newer, false, reaches);
    this.link(newer, older, true, reaches);
  }

  private link(view: View, other: View, isOlder: boolean, reaches?: string[]): void {
    const session = recordSessionOf(this.services, other.document);
    if (!session) return;
    view.endpoint.handle({
      cameraMoved: (cameraFrame) => other.endpoint.tell('cameraShared', cameraFrame),
      // A review folds the panels away, which should not carry over to the file's own editor.
      remember: () => undefined,
    });
    view.endpoint.tell('compare', {
      text: encodeText(session.records.soundText),
      isOlder,
      reaches,
    });
    const following = session.onDidChange(({ change }) =>
      view.endpoint.tell('otherChanged', encodeChange(change)),
    );
    view.panel.onDidDispose(() => following.dispose());
  }
}

export const comparisons: Feature = (services) => {
  const all = new Comparisons(services);
  return [services.editors.onDidCreateView((view) => all.attach(view))];
};
