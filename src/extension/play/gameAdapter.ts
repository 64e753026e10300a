import type { ChildProcess } from 'node:child_process';
import { DebugSession, OutputEvent, TerminatedEvent } from '@vscode/debugadapter';
import type { DebugProtocol as Protocol } from '@vscode/debugprotocol';
import * as vscode from 'vscode';
import { messageOf } from '../../core/base';
import { launchOwnGame, type GameLink } from '../../node/ownGame';
import type { View } from '../editors/view';
import type { EditorLink } from '../link/editorLink';
import { showError } from '../services';
import type { Launch } from './launch';

/** The debug adapter for a team's own game: it starts it, shows its output, and stops it. */
export class GameAdapter extends DebugSession {
  private game?: ChildProcess;

  constructor(
    private readonly view: View,
    private readonly link: EditorLink,
    private readonly launch: Launch,
  ) {
    super();
  }

  protected override async launchRequest(response: Protocol.LaunchResponse): Promise<void> {
    const { project, file, document } = this.view;
    this.sendResponse(response);
    try {
      const game = (this.game = await launchOwnGame(
        project,
        { file, text: document.getText() },
        vscode.workspace.isTrusted,
        await this.linkForGame(),
      ));
      for (const stream of ['stdout', 'stderr'] as const) {
        game[stream]
          .setEncoding('utf8')
          .on('data', (text: string) => this.sendEvent(new OutputEvent(text, stream)));
      }
      game.once('close', (code) => {
        if (code)
          this.sendEvent(new OutputEvent(`The game ended with exit code ${code}.\n`, 'stderr'));
        this.sendEvent(new TerminatedEvent());
      });
    } catch (error) {
      showError(messageOf(error));
      this.sendEvent(new TerminatedEvent());
    }
  }

  protected override disconnectRequest(response: Protocol.Response): void {
    this.game?.kill();
    this.sendResponse(response);
  }

  /** A link that is on moves to the level that is launched. */
  private async linkForGame(): Promise<GameLink> {
    const { view, link, launch } = this;
    if (!link.level) return { start: launch.start };
    const start = launch.start ?? (await view.endpoint.call('groundAtCursor')) ?? undefined;
    return { start, url: await link.follow(view) };
  }
}
