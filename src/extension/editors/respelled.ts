import { posix } from 'node:path';
import type * as vscode from 'vscode';

/**
 * "Levels/./a.level.json" for "Levels/a.level.json". The window takes it for the same document,
 * but patterns and the extension host, which compare spellings, do not.
 */
export const respelled = (uri: vscode.Uri): vscode.Uri =>
  uri.with({ path: `${posix.dirname(uri.path)}/./${posix.basename(uri.path)}` });
