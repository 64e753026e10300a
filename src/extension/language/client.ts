import * as vscode from 'vscode';
import type { LanguageClient, Middleware } from 'vscode-languageclient/node';
import { fileKinds, languageIdOf } from '../../core/review/context';
import { PROBLEMS_LISTED, type ProblemList, type Requests } from '../../core/review/language';
import type { Openings } from '../editors/openings';
import { onDidChangeTrust, trustedFolders } from '../trust';

const documentSelector = [
  ...Object.values(fileKinds).map((kind) => ({ scheme: 'file', language: languageIdOf(kind) })),
  { scheme: 'file', pattern: '**/{[Ee]ditor,[Ee]ngine}.xml' },
];

/** The language server. It starts with the first of our files, and again after a crash. */
export class Server implements vscode.Disposable {
  private client?: Promise<LanguageClient>;
  private readonly lists = new vscode.EventEmitter<ProblemList & { uri: string }>();
  readonly onDidListProblems = this.lists.event;
  private readonly subscription = vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument((document) => this.startFor(document)),
    // It is told at its start whose plug-ins it may run.
    onDidChangeTrust(() => void (this.client && this.restart())),
  );

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly middleware: Middleware,
    private readonly openings: Openings,
  ) {
    for (const document of vscode.workspace.textDocuments) void this.startFor(document);
  }

  async request<M extends keyof Requests>(
    method: M,
    params: Parameters<Requests[M]>[0],
  ): Promise<ReturnType<Requests[M]>> {
    return (await (this.client ??= this.start())).sendRequest(method, params);
  }

  async restart(): Promise<void> {
    await this.stop();
    await (this.client = this.start());
  }

  dispose(): void {
    this.subscription.dispose();
    this.lists.dispose();
    void this.stop();
  }

  private async startFor(document: vscode.TextDocument): Promise<void> {
    if (vscode.languages.match(documentSelector, document) === 0) return;
    await this.openings.outOfTheWay(document);
    if (!document.isClosed) this.client ??= this.start();
  }

  private async stop(): Promise<void> {
    // One that has crashed cannot be stopped, and need not be.
    await this.client?.then((client) => client.dispose()).catch(() => undefined);
  }

  private async start(): Promise<LanguageClient> {
    const { LanguageClient, RevealOutputChannelOn, TransportKind } =
      await import('vscode-languageclient/node');
    const client = new LanguageClient(
      'hillfort',
      'Hillfort Language Server',
      {
        module: this.context.asAbsolutePath('dist/cli.js'),
        args: ['lsp'],
        transport: TransportKind.stdio,
      },
      {
        documentSelector,
        middleware: {
          ...this.middleware,
          // The server passes over edits of a file that it lacks, and then gets the text as it is by now.
          didOpen: async (document, next) => {
            await this.openings.outOfTheWay(document);
            if (!document.isClosed) await next(document);
          },
        },
        initializationOptions: { levelViews: true, trustedFolders: trustedFolders() },
        revealOutputChannelOn: RevealOutputChannelOn.Never,
      },
    );
    client.onNotification(PROBLEMS_LISTED, (list) => this.lists.fire(list));
    await client.start();
    return client;
  }
}
