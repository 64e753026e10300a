import {
  ContinuedEvent,
  DebugSession,
  InitializedEvent,
  OutputEvent,
  StoppedEvent,
  TerminatedEvent,
  Thread,
} from '@vscode/debugadapter';
import type { DebugProtocol as Protocol } from '@vscode/debugprotocol';
import * as vscode from 'vscode';
import type { PlayNews } from '../../core/protocol';
import type { StepMode, Stop } from '../../core/model/playtests';
import { pathWithin } from '../../core/base';
import { scriptNameOf } from '../../core/model/scripts';
import type { Editors } from '../editors/editors';
import { pathOf } from '../projects';
import type { Launch, Target } from './launch';
import { onPlayNews } from './playViews';
import { NodePositions, scriptUri } from './scriptNodes';
import { StopInspector } from './stopInspector';

const THREAD = 1;

/** The debug adapter for a level that plays in its own view. */
export class LevelAdapter extends DebugSession {
  private readonly breakpoints = new Map<string, string[]>();
  private listener?: vscode.Disposable;
  private inspector?: StopInspector;

  constructor(
    private readonly editors: Editors,
    private readonly target: Target,
    private readonly launch: Launch,
  ) {
    super();
  }

  protected override initializeRequest(response: Protocol.InitializeResponse): void {
    this.answer(response, { supportsConfigurationDoneRequest: true, supportsRestartRequest: true });
    this.sendEvent(new InitializedEvent());
  }

  protected override configurationDoneRequest(response: Protocol.Response): void {
    this.listener = onPlayNews(this.target.view, (news) => this.hear(news));
    this.restartRequest(response);
  }

  protected override restartRequest(response: Protocol.Response): void {
    const { seed, start } = this.launch;
    this.hear({ kind: 'resumed' });
    this.target.view.endpoint.tell('play', {
      seed,
      start,
      playtest: this.target.playtest,
      breakpoints: [...this.breakpoints],
    });
    this.sendResponse(response);
  }

  protected override disconnectRequest(response: Protocol.Response): void {
    this.listener?.dispose();
    this.mark(undefined);
    this.target.view.endpoint.tell('steer', 'stop');
    this.sendResponse(response);
  }

  protected override async setBreakPointsRequest(
    response: Protocol.SetBreakpointsResponse,
    { source, breakpoints = [] }: Protocol.SetBreakpointsArguments,
  ): Promise<void> {
    const { project, endpoint } = this.target.view;
    const uri = vscode.Uri.file(source.path ?? '');
    const script = scriptNameOf(project.catalog, pathWithin(project.root, pathOf(uri)) ?? '');
    const positions =
      script === undefined ? undefined : await NodePositions.of(uri).catch(() => undefined);
    const nodes = breakpoints.map(({ line, column = 1 }) =>
      positions?.nodeAt(new vscode.Position(line - 1, column - 1)),
    );
    if (script !== undefined && !this.launch.noDebug)
      this.breakpoints.set(
        script,
        nodes.filter((node) => node !== undefined),
      );
    endpoint.tell('setBreakpoints', [...this.breakpoints]);
    const verdicts = nodes.map((node) =>
      node === undefined
        ? { verified: false, message: "This is not a node of the project's scripts." }
        : { verified: true },
    );
    this.answer(response, { breakpoints: verdicts });
  }

  protected override threadsRequest(response: Protocol.ThreadsResponse): void {
    this.answer(response, { threads: [new Thread(THREAD, 'Scripts')] });
  }

  protected override async stackTraceRequest(
    response: Protocol.StackTraceResponse,
    { startFrame = 0, levels }: Protocol.StackTraceArguments,
  ): Promise<void> {
    const frames = (await this.inspector?.frames().catch(() => undefined)) ?? [];
    this.answer(response, {
      stackFrames: frames.slice(startFrame, levels ? startFrame + levels : undefined),
      totalFrames: frames.length,
    });
  }

  /** VS Code asks for the scopes of whichever frame the user picks, so that node is marked. */
  protected override scopesRequest(
    response: Protocol.ScopesResponse,
    { frameId }: Protocol.ScopesArguments,
  ): void {
    this.mark(this.inspector?.stop.frames[frameId]);
    this.answer(response, { scopes: this.inspector?.scopes(frameId) ?? [] });
  }

  protected override variablesRequest(
    response: Protocol.VariablesResponse,
    { variablesReference }: Protocol.VariablesArguments,
  ): void {
    this.answer(response, { variables: this.inspector?.variables(variablesReference) ?? [] });
  }

  protected override evaluateRequest(
    response: Protocol.EvaluateResponse,
    { expression, frameId = 0 }: Protocol.EvaluateArguments,
  ): void {
    const result =
      this.inspector?.lookUp(frameId, expression) ??
      'Enter the name of a pin or variable, while stopped at a node.';
    this.answer(response, { result, variablesReference: 0 });
  }

  protected override continueRequest(response: Protocol.Response): void {
    const { panel } = this.target.view;
    panel.reveal(panel.viewColumn);
    this.steer(response, 'continue');
  }

  protected override nextRequest(response: Protocol.Response): void {
    this.steer(response, 'over');
  }

  protected override stepInRequest(response: Protocol.Response): void {
    this.steer(response, 'in');
  }

  protected override stepOutRequest(response: Protocol.Response): void {
    this.steer(response, 'out');
  }

  protected override pauseRequest(response: Protocol.Response): void {
    this.steer(response, 'pause');
  }

  private answer<R extends Protocol.Response>(response: R, body: R['body']): void {
    this.sendResponse({ ...response, body });
  }

  private steer(response: Protocol.Response, order: StepMode | 'pause'): void {
    this.sendResponse(response);
    this.target.view.endpoint.tell('steer', order);
  }

  private hear(news: PlayNews): void {
    if (news.kind === 'output')
      this.sendEvent(new OutputEvent(`${news.text}\n`, news.isProblem ? 'stderr' : 'stdout'));
    if (news.kind === 'ended') this.sendEvent(new TerminatedEvent());
    if (news.kind === 'stopped') void this.halt(news.stop);
    if (news.kind === 'resumed' && this.inspector) {
      this.inspector = undefined;
      this.mark(undefined);
      this.sendEvent(new ContinuedEvent(THREAD, true));
    }
  }

  private async halt(stop: Stop): Promise<void> {
    const { project } = this.target.view;
    const inspector = (this.inspector = new StopInspector(stop, project));
    const [top] = stop.frames;
    if (top) {
      // Left to VS Code, the script would open over the game.
      const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
      const view = await this.editors
        .open('nodes', scriptUri(project, top.script), beside)
        .catch(() => undefined);
      this.mark(top);
      view?.endpoint.tell(
        'showFiredWires',
        stop.wires.filter(([script]) => script === top.script).map(([, wire]) => wire),
      );
    }
    if (this.inspector === inspector) this.sendEvent(new StoppedEvent(stop.reason, THREAD));
  }

  private mark(at: { script: string; node: string } | undefined): void {
    const showing = at ? this.editors.viewsOf(scriptUri(this.target.view.project, at.script)) : [];
    for (const view of this.editors.views)
      view.endpoint.tell('showCurrentNode', showing.includes(view) ? at!.node : undefined);
  }
}
