import { resolve } from 'node:path';
import { findProjectRoot } from '../../core/io/project';
import { corePath, disk } from '../../node/disk';
import * as vscode from 'vscode';
import type { Feature } from '../services';
import { cliOf } from '../cli';
import { runInTerminal, type TerminalCommand } from '../../node/terminalProcess';
import { trustVariableFor } from '../trust';

interface Definition extends vscode.TaskDefinition {
  readonly task: keyof typeof TASKS;
  readonly path?: string;
}

const TASKS = {
  play: { detail: 'Run the play-tests without a window', group: vscode.TaskGroup.Test },
  check: { detail: 'Report the problems in all files', group: vscode.TaskGroup.Test },
  bake: { detail: 'Write each level as a .level.bin', group: vscode.TaskGroup.Build },
};

const CTRL_C = '\x03';

function terminalFor(command: TerminalCommand): vscode.Pseudoterminal {
  const [output, exit] = [new vscode.EventEmitter<string>(), new vscode.EventEmitter<number>()];
  const running = new AbortController();
  return {
    onDidWrite: output.event,
    onDidClose: exit.event,
    open: async () =>
      exit.fire(await runInTerminal(command, (text) => output.fire(text), running.signal)),
    handleInput: (keys) => void (keys === CTRL_C && running.abort()),
    close: () => running.abort(),
  };
}

export const tasks: Feature = ({ context }) => {
  const { program, script, env } = cliOf(context);
  const taskFor = (
    definition: Definition,
    scope: vscode.Task['scope'],
    name: string = definition.task,
  ): vscode.Task => {
    const folder = typeof scope === 'object' ? scope : vscode.workspace.workspaceFolders?.[0];
    // The definition that is handed over has its variables, such as ${file}, filled in.
    const execution = new vscode.CustomExecution(async ({ task, path = '.' }) => {
      const cwd = folder?.uri.fsPath;
      const root = await findProjectRoot(disk, corePath(resolve(cwd ?? '.', path, '_')));
      const args = [script, task, path];
      return terminalFor({ program, args, cwd, env: { ...env, ...trustVariableFor(root) } });
    });
    const task = new vscode.Task(
      definition,
      scope ?? vscode.TaskScope.Workspace,
      name,
      'hillfort',
      execution,
      '$hillfort',
    );
    return Object.assign(task, TASKS[definition.task]);
  };
  return [
    vscode.tasks.registerTaskProvider('hillfort', {
      async provideTasks() {
        const found: vscode.Task[] = [];
        for (const folder of vscode.workspace.workspaceFolders ?? []) {
          const [level] = await vscode.workspace.findFiles(
            new vscode.RelativePattern(folder, '**/*.level.json'),
            undefined,
            1,
          );
          if (level)
            found.push(
              ...Object.keys(TASKS).map((task) =>
                taskFor({ type: 'hillfort', task } as Definition, folder),
              ),
            );
        }
        return found;
      },
      resolveTask: ({ definition, scope, name }) =>
        Object.hasOwn(TASKS, definition.task)
          ? taskFor(definition as Definition, scope, name)
          : undefined,
    }),
  ];
};
