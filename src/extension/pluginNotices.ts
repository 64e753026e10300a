import * as vscode from 'vscode';
import { PluginLoader } from '../api/plugin/loader';
import { joinPath, withPlace, type Registry } from '../core/base';
import type { PluginProblem } from '../core/model/catalog';
import { asPlainMessage } from './services';
import { isTrustedProject } from './trust';

async function tellSkipped(listed: readonly string[]): Promise<void> {
  const [cause, offers] = vscode.workspace.isTrusted
    ? ['its folder is not in this workspace', []]
    : ['this workspace is not trusted', ['Manage Trust']];
  const message = `The project's plug-ins were skipped, because ${cause}: ${listed.join(', ')}.`;
  if (await vscode.window.showWarningMessage(asPlainMessage(message), ...offers))
    await vscode.commands.executeCommand('workbench.trust.manage');
}

async function tellProblem(root: string, problem: PluginProblem): Promise<void> {
  const message = asPlainMessage(withPlace(problem, problem.message));
  if (!(await vscode.window.showErrorMessage(message, 'Show File'))) return;
  const line = (problem.line ?? 1) - 1;
  await vscode.window.showTextDocument(vscode.Uri.file(joinPath(root, problem.file)), {
    selection: new vscode.Range(line, 0, line, 0),
  });
}

/** The registry that runs the plug-ins of trusted projects, and tells the user what became of them. */
export const announcingRegistry = (output: vscode.LogOutputChannel): Registry =>
  new PluginLoader({
    isTrusted: isTrustedProject,
    skipped: (_, listed) => void tellSkipped(listed),
    loaded(root, problems) {
      if (problems.length === 0) vscode.window.setStatusBarMessage('$(plug) Plug-ins loaded', 3000);
      for (const problem of problems) {
        output.error(withPlace(problem, problem.message));
        void tellProblem(root, problem);
      }
    },
    print: (text) => output.info(text),
  }).registry;
