import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { createMessageConnection } from 'vscode-languageserver/node';
import { until } from '../../../support/until';

/** An editor that talks to `hillfort lsp --stdio`. */
export class Client {
  documents = new Map();
  published = new Map();
  watchers = [];

  static async start(folder) {
    const client = new Client(folder);
    const capabilities = {
      workspace: {
        didChangeWatchedFiles: { dynamicRegistration: true, relativePatternSupport: true },
        workspaceEdit: { resourceOperations: ['rename'] },
      },
    };
    await client.connection.sendRequest('initialize', {
      processId: null,
      rootUri: null,
      capabilities,
    });
    await client.connection.sendNotification('initialized', {});
    return client;
  }

  constructor(folder) {
    this.folder = folder;
    this.server = spawn(process.execPath, [resolve('dist/cli.js'), 'lsp', '--stdio'], {
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    this.connection = createMessageConnection(this.server.stdout, this.server.stdin);
    this.connection.onNotification(
      'textDocument/publishDiagnostics',
      (sent) => void this.published.set(sent.uri, sent),
    );
    this.connection.onNotification('window/logMessage', ({ message }) => console.log(message));
    this.connection.onRequest('client/registerCapability', ({ registrations }) => {
      this.watchers.push(...registrations[0].registerOptions.watchers);
    });
    this.connection.onRequest('client/unregisterCapability', () => null);
    this.connection.listen();
  }

  /** Resolves to the server's exit code. */
  async stop() {
    await this.connection.sendRequest('shutdown');
    const exited = new Promise((done) => this.server.once('exit', done));
    await this.connection.sendNotification('exit');
    return exited;
  }

  uriOf(file) {
    return pathToFileURL(join(this.folder, file)).href;
  }

  fileOf(uri) {
    return relative(this.folder, fileURLToPath(uri)).replaceAll('\\', '/');
  }

  document(file) {
    return (
      this.documents.get(file) ??
      TextDocument.create(this.uriOf(file), '', 1, readFileSync(join(this.folder, file), 'utf8'))
    );
  }

  async open(file) {
    const document = this.document(file);
    this.documents.set(file, document);
    const { uri, version } = document;
    await this.connection.sendNotification('textDocument/didOpen', {
      textDocument: { uri, version, languageId: '', text: document.getText() },
    });
  }

  async closeAll() {
    for (const { uri } of this.documents.values())
      await this.connection.sendNotification('textDocument/didClose', { textDocument: { uri } });
    await until(() => [...this.published.values()].every(({ version }) => version === undefined));
    this.documents.clear();
  }

  async apply(file, edits) {
    const document = this.documents.get(file);
    const contentChanges = edits
      .toSorted((a, b) => document.offsetAt(b.range.start) - document.offsetAt(a.range.start))
      .map(({ range, newText }) => ({ range, text: newText }));
    const { uri, version } = TextDocument.update(document, contentChanges, document.version + 1);
    await this.connection.sendNotification('textDocument/didChange', {
      textDocument: { uri, version },
      contentChanges,
    });
  }

  /** The place of the `|` in a piece of the text. */
  positionOf(file, marked) {
    const document = this.document(file);
    const offset = document.getText().indexOf(marked.replace('|', ''));
    assert.ok(offset >= 0, `${file} has no ${marked}`);
    return document.positionAt(offset + marked.indexOf('|'));
  }

  replace(file, old, newText) {
    return this.apply(file, [
      {
        range: { start: this.positionOf(file, `|${old}`), end: this.positionOf(file, `${old}|`) },
        newText,
      },
    ]);
  }

  ask(method, file, marked, params) {
    const position = marked && this.positionOf(file, marked);
    return this.connection.sendRequest(`textDocument/${method}`, {
      textDocument: { uri: this.uriOf(file) },
      position,
      ...params,
    });
  }

  changedOnDisk(file) {
    return this.connection.sendNotification('workspace/didChangeWatchedFiles', {
      changes: [{ uri: this.uriOf(file), type: 2 }],
    });
  }

  /** Waits until the diagnostics of the current version are on exactly these tokens. */
  marks(file, tokens) {
    const document = this.documents.get(file);
    return until(() => {
      const { version, diagnostics } = this.published.get(document.uri);
      assert.equal(version, document.version);
      if (tokens)
        assert.deepEqual(
          diagnostics.map(({ range }) => document.getText(range)),
          tokens,
        );
      return diagnostics;
    }, 15_000);
  }
}
