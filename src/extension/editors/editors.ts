import { basename } from 'node:path';
import * as vscode from 'vscode';
import type { EditorName } from '../../core/edit/actions';
import type { Projects } from '../projects';
import { Openings } from './openings';
import { showPage } from './page';
import type { Session, SessionFactory } from './session';
import { viewTypeOf } from './tabs';
import { View, type Log } from './view';

const LOG_METHODS = { plain: 'info', success: 'info', warning: 'warn', error: 'error' } as const;

/** The open views and their sessions. One provider serves every kind of file. */
export class Editors implements vscode.Disposable {
  readonly views = new Set<View>();
  /** The view that has the focus, or had it last. */
  active?: View;
  readonly openings: Openings;
  private readonly sessions = new Map<vscode.TextDocument, Session>();
  private readonly creations = new vscode.EventEmitter<View>();
  private readonly activations = new vscode.EventEmitter<View | undefined>();
  /** Fires before the page loads, so that a feature can add the methods that it answers. */
  readonly onDidCreateView = this.creations.event;
  readonly onDidChangeActive = this.activations.event;
  private readonly subscriptions: vscode.Disposable[];

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly projects: Projects,
    private readonly output: vscode.LogOutputChannel,
  ) {
    this.openings = new Openings(projects, context.workspaceState);
    this.subscriptions = [
      this.openings,
      this.creations,
      this.activations,
      vscode.workspace.onDidChangeTextDocument((event) =>
        this.sessions.get(event.document)?.textChanged(event),
      ),
      projects.onDidChange(({ project, files }) => {
        for (const view of [...this.views].filter((view) => view.project.root === project.root)) {
          view.project = project;
          view.endpoint.tell('catalogChanged', project.catalog, files);
        }
      }),
    ];
  }

  register(editor: EditorName, createSession: SessionFactory): vscode.Disposable {
    const provider: vscode.CustomTextEditorProvider = {
      resolveCustomTextEditor: (document, panel, token) =>
        this.resolve(editor, createSession, document, panel, token),
    };
    return vscode.window.registerCustomEditorProvider(viewTypeOf(editor), provider, {
      supportsMultipleEditorsPerDocument: true,
      // Rebuilding a scene on every switch of tabs would take seconds.
      webviewOptions: { retainContextWhenHidden: true },
    });
  }

  viewsOf(uri: vscode.Uri): View[] {
    return [...this.views].filter(({ document }) => document.uri.toString() === uri.toString());
  }

  sessionOf(document: vscode.TextDocument): Session | undefined {
    return this.sessions.get(document);
  }

  /** Shows a file in its view, and waits until that can be told things. */
  async open(
    editor: EditorName,
    uri: vscode.Uri,
    options?: vscode.TextDocumentShowOptions,
  ): Promise<View> {
    let listener: vscode.Disposable | undefined;
    const view = await new Promise<View>((resolve, reject) => {
      const [existing] = this.viewsOf(uri);
      listener = this.onDidCreateView(
        (created) => this.viewsOf(uri).includes(created) && resolve(created),
      );
      const shown = { ...options, viewColumn: existing?.panel.viewColumn ?? options?.viewColumn };
      vscode.commands
        .executeCommand('vscode.openWith', uri, viewTypeOf(editor), shown)
        .then(() => existing && resolve(existing), reject);
    }).finally(() => listener?.dispose());
    await view.opened;
    return view;
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private async resolve(
    editor: EditorName,
    createSession: SessionFactory,
    document: vscode.TextDocument,
    panel: vscode.WebviewPanel,
    token: vscode.CancellationToken,
  ): Promise<void> {
    let disposed = false;
    panel.onDidDispose(() => (disposed = true));
    const project = await this.projects.of(document.uri);
    if (disposed || token.isCancellationRequested) return;

    const log: Log = (level, message) =>
      this.output[LOG_METHODS[level]](`${basename(document.fileName)}: ${message}`);
    const view = new View(editor, document, panel, project, this.context.workspaceState, log);
    this.views.add(view);
    if (!this.sessions.has(document))
      this.sessions.set(
        document,
        createSession(document, () => this.viewsOf(document.uri), log),
      );
    this.sessions.get(document)!.attach(view);
    panel.onDidChangeViewState(() => panel.active && this.activate(view));
    panel.onDidDispose(() => {
      this.views.delete(view);
      if (this.viewsOf(document.uri).length === 0) this.sessions.delete(document);
      if (this.active === view) this.activate([...this.views].at(-1));
    });
    this.creations.fire(view);
    if (panel.active || !this.active) this.activate(view);
    showPage(
      panel.webview,
      this.context.extensionUri,
      editor,
      this.openings.takeSketch(document.uri),
    );
  }

  private activate(view: View | undefined): void {
    this.active = view;
    this.activations.fire(view);
  }
}
