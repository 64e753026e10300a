import * as vscode from 'vscode';
import { InputError } from '../../core/base';
import { activeLevel } from '../editors/levelEditor';
import { linkOf } from '../link/editorLink';
import { command, showError, type Feature, type Services } from '../services';
import { NodeBreakpoints } from './breakpoints';
import { GameAdapter } from './gameAdapter';
import { openTarget, type Launch } from './launch';
import { LevelAdapter } from './levelAdapter';
import { servePlay } from './playViews';

const DEFAULT_LAUNCH = { type: 'hillfort', request: 'launch', name: 'Play' };
/** The game needs the room more than the debug console does. */
const QUIETLY = { internalConsoleOptions: 'neverOpen' };

/** Starts a debug session without saving anything. */
export function startDebugging({ editors }: Services, launch: Launch): Thenable<boolean> {
  const level = activeLevel(editors)?.view.document.uri;
  const folder =
    (level && vscode.workspace.getWorkspaceFolder(level)) ?? vscode.workspace.workspaceFolders?.[0];
  const configuration = { ...DEFAULT_LAUNCH, ...(!launch.game && QUIETLY), ...launch };
  return vscode.debug.startDebugging(folder, configuration, { suppressSaveBeforeStart: true });
}

export const debugging: Feature = (services) => {
  const { editors } = services;
  return [
    new NodeBreakpoints(editors),
    editors.onDidCreateView((view) => view.editor === 'level' && servePlay(services, view)),
    // From the title bar these are given the file, which is in front anyway.
    command('debug', (launch?: Launch | vscode.Uri) =>
      startDebugging(services, launch instanceof vscode.Uri ? {} : (launch ?? {})),
    ),
    command('launchGame', (launch?: Launch | vscode.Uri) =>
      startDebugging(services, { ...(!(launch instanceof vscode.Uri) && launch), game: true }),
    ),

    vscode.debug.registerDebugConfigurationProvider('hillfort', {
      resolveDebugConfiguration: (_, configuration) => ({
        ...DEFAULT_LAUNCH,
        ...(configuration as object),
      }),
      // Tried here first, so that a wrong path is a plain message and not a failed session.
      resolveDebugConfigurationWithSubstitutedVariables: (folder, configuration) =>
        openTarget(services, configuration as Launch, folder?.uri).then(
          () => configuration,
          (error) =>
            error instanceof InputError ? void showError(error.message) : Promise.reject(error),
        ),
    }),
    vscode.debug.registerDebugAdapterDescriptorFactory('hillfort', {
      async createDebugAdapterDescriptor({ configuration, workspaceFolder }) {
        const launch = configuration as Launch;
        const target = await openTarget(services, launch, workspaceFolder?.uri);
        return new vscode.DebugAdapterInlineImplementation(
          launch.game
            ? new GameAdapter(target.view, linkOf(services), launch)
            : new LevelAdapter(editors, target, launch),
        );
      },
    }),
  ];
};
