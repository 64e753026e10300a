import * as vscode from 'vscode';
import type { Feature } from '../services';
import { cliOf } from '../cli';

interface Definition extends vscode.TaskDefinition {
  readonly task: keyof typeof TASKS;
  readonly path?: string;
}

const TASKS = {
  play: { detail: 'Run the play-tests without a window', group: vscode.TaskGroup.Test },
  check: { detail: 'Report the problems in all files', group: vscode.TaskGroup.Test },
  bake: { detail: 'Write each level as a .level.bin', group: vscode.TaskGroup.Build },
};

export const tasks: Feature = ({ context }) => {
  const { program, script, env } = cliOf(context);
  const taskFor = (
    definition: Definition,
    scope: vscode.Task['scope'],
    name: string = definition.task,
  ): vscode.Task => {
    const execution = new vscode.ProcessExecution(
      program,
      [script, definition.task, definition.path ?? '.'],
      { env },
    );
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
