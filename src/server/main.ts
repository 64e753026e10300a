import {
  createConnection,
  TextDocumentSyncKind,
  type InitializeResult,
} from 'vscode-languageserver/node';
import { version } from '../../package.json';
import type { Registry } from '../core/base';
import type { LoadDraco } from '../core/io/models';
import { serveColors } from './colors';
import { serveCompletion } from './completion';
import { serveDiagnostics } from './diagnostics';
import { serveFormatting } from './formatting';
import { serveHover } from './hover';
import { serveLevelViews } from './levelViews';
import { serveNavigation } from './navigation';
import { serveOutline } from './outline';
import { serverRegistry } from './plugins';
import { serveQuickFixes } from './quickFixes';
import { serveRename } from './rename';
import { Workspace, type Service } from './workspace';

const services: readonly Service[] = [
  serveDiagnostics,
  serveQuickFixes,
  serveCompletion,
  serveHover,
  serveNavigation,
  serveRename,
  serveOutline,
  serveColors,
  serveFormatting,
  serveLevelViews,
];

/** Speaks the language server protocol on standard input and output, until the client ends it. */
export function startServer(base: Registry, isTrusted: boolean, loadDraco: LoadDraco): void {
  const connection = createConnection(process.stdin, process.stdout);
  connection.onInitialize((client): InitializeResult => {
    const workspace = new Workspace(
      connection,
      client,
      serverRegistry(connection, client, base, isTrusted),
      loadDraco,
    );
    const textDocumentSync = {
      openClose: true,
      change: TextDocumentSyncKind.Incremental,
      save: true,
    };
    return {
      serverInfo: { name: 'Hillfort', version },
      capabilities: Object.assign(
        { textDocumentSync },
        ...services.map((serve) => serve(workspace)),
      ),
    };
  });
  connection.listen();
}
