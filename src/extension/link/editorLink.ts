import * as vscode from 'vscode';
import { memoized } from '../../core/base';
import type { LinkStatus } from '../../node/link/liveLink';
import { LinkThread } from '../../node/link/linkThread';
import type { Level } from '../../core/model/level';
import { encodeChange, withoutBefore } from '../../core/records';
import type { Project } from '../../core/io/project';
import type { RecordSession } from '../editors/recordSession';
import type { View } from '../editors/view';
import { showError, type Services } from '../services';

const NO_GAMES: LinkStatus = { games: 0, players: [] };

interface Followed {
  uri: vscode.Uri;
  readonly session: RecordSession<Level>;
  readonly listener: vscode.Disposable;
  project: Project;
}

/** The window's one live link, which follows one level. It is off until `follow` is called. */
export class EditorLink implements vscode.Disposable {
  status = NO_GAMES;
  private readonly changes = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changes.event;
  private running?: { readonly thread: LinkThread; readonly url: Promise<string> };
  private followed?: Followed;
  /** Kept while the link is off, so that a running game finds it again. */
  private lastUrl?: string;
  private stopping?: Promise<void>;
  private readonly subscriptions: vscode.Disposable[];

  constructor(private readonly services: Services) {
    const { editors, projects } = services;
    this.subscriptions = [
      this.changes,
      // Closing a level ends its session, and opening it again starts another.
      editors.onDidCreateView((view) => this.isShownIn(view) && void this.follow(view)),
      vscode.workspace.onDidRenameFiles(({ files }) => {
        const moved = files.find(({ oldUri }) => oldUri.toString() === this.level?.toString());
        if (!moved) return;
        this.followed!.uri = moved.newUri;
        for (const view of editors.viewsOf(moved.newUri)) void this.follow(view);
      }),
      projects.onDidChange(({ project, files }) => {
        if (this.followed?.project.root !== project.root) return;
        this.followed.project = project;
        this.running?.thread.endpoint.tell('projectChanged', project.catalog, files);
      }),
    ];
  }

  /** The level that games are sent, while the link is on. */
  get level(): vscode.Uri | undefined {
    return this.followed?.uri;
  }

  isShownIn({ editor, document }: View): boolean {
    return editor === 'level' && document.uri.toString() === this.level?.toString();
  }

  /** Turns the link on, or moves it to this view's level. Gives its address. */
  async follow(view: View): Promise<string> {
    await this.stopping;
    const running = (this.running ??= this.start());
    const url = (this.lastUrl = await running.url);
    const session = this.services.editors.sessionOf(view.document) as
      RecordSession<Level> | undefined;
    if (!session || session === this.followed?.session || running !== this.running) return url;
    const { endpoint } = running.thread;
    this.followed?.listener.dispose();
    const listener = session.onDidChange(({ change }) => {
      if (change.edits.length > 0) endpoint.tell('changed', encodeChange(withoutBefore(change)));
    });
    this.followed = { uri: view.document.uri, session, listener, project: view.project };
    endpoint.tell('open', view.file, session.records.soundText, view.project.catalog);
    this.changes.fire();
    return url;
  }

  /** `undefined` while the link is off. */
  async address(): Promise<string | undefined> {
    return this.running?.url;
  }

  stop(): void {
    this.followed?.listener.dispose();
    this.stopping = this.running?.thread.stop() ?? this.stopping;
    this.running = this.followed = undefined;
    this.status = NO_GAMES;
    this.changes.fire();
  }

  dispose(): void {
    this.stop();
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private start(): NonNullable<EditorLink['running']> {
    const { context, output } = this.services;
    const thread = new LinkThread(context.asAbsolutePath('dist/link.js'), {
      files: () => this.followed!.project.files,
      onStatus: (status) => {
        if (this.running?.thread !== thread) return;
        this.status = status;
        this.changes.fire();
      },
      onProblem: (message) =>
        this.followed
          ? this.followed.session.announce('warning', `Live link: ${message}`)
          : output.warn(`Live link: ${message}`),
      onCrash: () => {
        this.stop();
        showError('The live link has stopped. The Hillfort output says why.');
      },
    });
    return { thread, url: thread.endpoint.call('start', this.lastUrl) };
  }
}

export const linkOf = memoized((services: Services) => new EditorLink(services));
