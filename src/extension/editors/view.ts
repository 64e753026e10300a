import * as vscode from 'vscode';
import type { EditorName } from '../../core/edit/actions';
import { Endpoint, InputError, pathWithin, type Packet } from '../../core/base';
import type { Project } from '../../core/io/project';
import type { HostMethods, LogLevel, Opening, Preferences, ViewMethods } from '../../core/protocol';
import { pathOf } from '../projects';

export type Log = (level: LogLevel, message: string) => void;

type Content = Pick<Opening, 'text' | 'lock'>;

/** Under which a workspace keeps what a file's view remembers. */
export const memoryKeyOf = (uri: vscode.Uri): string => `view:${uri.scheme}:${pathOf(uri)}`;

export async function showText(uri: vscode.Uri, line?: number, column = 1): Promise<void> {
  const at = line === undefined ? undefined : new vscode.Position(line - 1, column - 1);
  const visible = vscode.window.visibleTextEditors.find(
    ({ document }) => document.uri.toString() === uri.toString(),
  );
  await vscode.window.showTextDocument(await vscode.workspace.openTextDocument(uri), {
    viewColumn: visible?.viewColumn ?? vscode.ViewColumn.Beside,
    selection: at && new vscode.Range(at, at),
  });
}

/** One open webview on a document, and what any kind of view may ask of the host. */
export class View {
  readonly endpoint: Endpoint<ViewMethods, HostMethods>;
  /** Settles once the page has its document, and can be told things. */
  readonly opened: Promise<void>;
  private markOpened!: () => void;

  constructor(
    readonly editor: EditorName,
    readonly document: vscode.TextDocument,
    readonly panel: vscode.WebviewPanel,
    public project: Project,
    private readonly memento: vscode.Memento,
    log: Log,
  ) {
    this.opened = new Promise((resolve) => (this.markOpened = resolve));
    this.endpoint = new Endpoint(
      (packet) => panel.webview.postMessage(packet),
      (error) => log('error', String(error)),
    );
    panel.webview.onDidReceiveMessage((packet: Packet) => this.endpoint.receive(packet));
    panel.onDidChangeViewState(() => this.endpoint.tell('visibilityChanged', panel.visible));
    panel.onDidDispose(() => this.endpoint.close());
    this.endpoint.handle({
      readFile: (path) => this.project.files.read(path),
      listFolder: (path) => this.project.files.list(path),
      pickFile: (title, extensions) => this.pickFile(title, extensions),
      showText: (line, column) => showText(document.uri, line, column),
      runCommand: (id, ...args) => vscode.commands.executeCommand(`hillfort.${id}`, ...args),
      readClipboard: () => vscode.env.clipboard.readText(),
      writeClipboard: (text) => vscode.env.clipboard.writeText(text),
      remember: (memory) => memento.update(memoryKeyOf(document.uri), memory),
      log,
    });
  }

  /** The document's path, relative to the project's root. */
  get file(): string {
    return pathWithin(this.project.root, pathOf(this.document.uri))!;
  }

  open(content: Content): void {
    this.send(content);
    this.markOpened();
  }

  /** Sends a large document while the page still loads, and again to a page that is reloaded. */
  openEarly(content: () => Content): void {
    let isOnItsWay = false;
    // Not at once: the page is made only when VS Code has our answer, which must not queue behind this.
    const sending = setImmediate(() => {
      this.send(content());
      isOnItsWay = true;
    });
    this.endpoint.handle({
      ready: () => {
        clearImmediate(sending);
        if (!isOnItsWay) this.send(content());
        isOnItsWay = false;
        this.markOpened();
      },
    });
  }

  private send(content: Content): void {
    const quality = vscode.workspace
      .getConfiguration('hillfort')
      .get<Preferences['quality']>('quality', 'high');
    const memory = this.memento.get(memoryKeyOf(this.document.uri), {});
    this.endpoint.tell('open', {
      ...content,
      file: this.file,
      catalog: this.project.catalog,
      preferences: { quality },
      memory,
    });
  }

  private async pickFile(
    title: string,
    extensions: readonly string[],
  ): Promise<string | undefined> {
    const { root } = this.project;
    const options = {
      title,
      defaultUri: vscode.Uri.file(root),
      filters: { [title]: [...extensions] },
    };
    const [picked] = (await vscode.window.showOpenDialog(options)) ?? [];
    if (!picked) return undefined;
    const path = pathWithin(root, pathOf(picked));
    if (path !== undefined) return path;
    throw new InputError('This file is outside the project. Copy it into the project first.', {
      file: picked.fsPath,
    });
  }
}
