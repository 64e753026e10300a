import * as vscode from 'vscode';
import { InputError } from '../core/base';
import type { Editors } from './editors/editors';
import type { Projects } from './projects';

/** What the extension's features share. */
export interface Services {
  readonly context: vscode.ExtensionContext;
  readonly output: vscode.LogOutputChannel;
  readonly projects: Projects;
  readonly editors: Editors;
}

export type Feature = (services: Services) => vscode.Disposable[];

/** Registers `hillfort.ID`. A fault in the user's input is shown as a plain message. */
export function command<Args extends unknown[]>(
  id: string,
  run: (...args: Args) => unknown,
): vscode.Disposable {
  return vscode.commands.registerCommand(`hillfort.${id}`, async (...args: Args) => {
    try {
      return await run(...args);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      showError(error.message);
    }
  });
}

/** A notification turns `[a](b)` into a link, which a name in the message must not become. */
export const asPlainMessage = (message: string): string => message.replaceAll('](', ']\u200b(');

export function showError(message: string): void {
  void vscode.window.showErrorMessage(asPlainMessage(message));
}
