import type * as vscode from 'vscode';

/** How to run the extension's own copy of the command line, with no Node installed. */
export const cliOf = (
  context: vscode.ExtensionContext,
): { program: string; script: string; env: Record<string, string> } => ({
  program: process.execPath,
  script: context.asAbsolutePath('dist/cli.js'),
  env: { ELECTRON_RUN_AS_NODE: '1' },
});
