import {
  DiagnosticSeverity,
  MessageType,
  ShowMessageNotification,
  type Connection,
  type Diagnostic,
  type InitializeParams,
} from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import { PluginLoader } from '../api/plugin/loader';
import { isInside, joinPath, messageOf, type Registry } from '../core/base';
import type { PluginProblem } from '../core/model/catalog';
import { CONFIG_FILE } from '../core/model/config';

const diagnosticOf = ({ line = 1, message }: PluginProblem): Diagnostic => ({
  range: { start: { line: line - 1, character: 0 }, end: { line, character: 0 } },
  severity: DiagnosticSeverity.Error,
  source: 'hillfort',
  code: 'plugin',
  message,
});

/**
 * The registry that runs the plug-ins of trusted projects, and marks in their files why one cannot be
 * loaded. A client may name `trustedFolders` in its `initializationOptions`, and then tells its user itself.
 */
export function serverRegistry(
  connection: Connection,
  client: InitializeParams,
  base: Registry,
  trustsAll: boolean,
): Registry {
  const folders: string[] | undefined = client.initializationOptions?.trustedFolders;
  const markedFiles = new Map<string, string[]>();
  // A promise that a plug-in has let go of must not end the server.
  process.on('unhandledRejection', (error) =>
    connection.console.error((error as Error)?.stack ?? messageOf(error)),
  );
  return new PluginLoader(
    {
      isTrusted: (root) => folders?.some((folder) => isInside(folder, root)) ?? trustsAll,
      skipped(root) {
        if (folders) return;
        const message = `The plug-ins of ${root} were skipped. Start the server with --trust to run them.`;
        void connection.sendNotification(ShowMessageNotification.type, {
          type: MessageType.Warning,
          message,
        });
      },
      loaded(root, problems) {
        // The rules mark what is wrong in hillfort.json.
        const files = problems.map(({ file }) => file).filter((file) => file !== CONFIG_FILE);
        for (const file of new Set([...(markedFiles.get(root) ?? []), ...files])) {
          void connection.sendDiagnostics({
            uri: URI.file(joinPath(root, file)).toString(),
            diagnostics: problems.filter((problem) => problem.file === file).map(diagnosticOf),
          });
        }
        markedFiles.set(root, files);
      },
      print: (text) => connection.console.log(text),
    },
    base,
  ).registry;
}
