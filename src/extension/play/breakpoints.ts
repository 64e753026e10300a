import * as vscode from 'vscode';
import { SCRIPT_SUFFIX } from '../../core/model/scripts';
import type { Editors } from '../editors/editors';
import type { View } from '../editors/view';
import { NodePositions } from './scriptNodes';

const scriptBreakpoints = (uri?: vscode.Uri): vscode.SourceBreakpoint[] =>
  vscode.debug.breakpoints
    .filter((each) => each instanceof vscode.SourceBreakpoint)
    .filter(({ location }) =>
      uri
        ? location.uri.toString() === uri.toString()
        : location.uri.path.toLowerCase().endsWith(SCRIPT_SUFFIX),
    );

export const hasBreakpoints = (): boolean => scriptBreakpoints().some(({ enabled }) => enabled);

/** Keeps VS Code's breakpoints on their nodes, since in a custom editor they do not follow edits. */
export class NodeBreakpoints implements vscode.Disposable {
  /** By breakpoint id. */
  private readonly nodes = new Map<string, string>();
  /** The breakpoints of deleted nodes, which an undo may bring back: by node, whether it was enabled. */
  private readonly dormant = new WeakMap<vscode.TextDocument, Map<string, boolean>>();
  private readonly subscriptions: vscode.Disposable[];

  constructor(editors: Editors) {
    this.subscriptions = [
      editors.onDidCreateView((view) => view.editor === 'nodes' && this.attach(view)),
      vscode.debug.onDidChangeBreakpoints(() =>
        editors.views.forEach((view) => view.editor === 'nodes' && this.show(view)),
      ),
      vscode.workspace.onDidChangeTextDocument(
        ({ document, contentChanges }) => contentChanges.length > 0 && this.follow(document),
      ),
    ];
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private attach(view: View): void {
    view.endpoint.handle({ toggleBreakpoints: (nodes) => this.toggle(view.document, nodes) });
    void view.opened.then(() => this.show(view));
  }

  private show({ document, endpoint }: View): void {
    const breakpoints = scriptBreakpoints(document.uri);
    for (const { id, location } of breakpoints.filter(({ id }) => !this.nodes.has(id))) {
      const node = new NodePositions(document).nodeAt(location.range.start);
      if (node !== undefined) this.nodes.set(id, node);
    }
    endpoint.tell(
      'showBreakpoints',
      breakpoints.flatMap(({ id, enabled }) => (enabled && this.nodes.get(id)) || []),
    );
  }

  private toggle(document: vscode.TextDocument, nodes: readonly string[]): void {
    const existing = scriptBreakpoints(document.uri).filter(({ id }) =>
      nodes.includes(this.nodes.get(id) ?? ''),
    );
    vscode.debug.removeBreakpoints(existing);
    if (existing.some(({ enabled }) => enabled)) return;
    const positions = new NodePositions(document);
    for (const node of nodes) this.add(document.uri, node, positions.positionOf(node), true);
  }

  private add(
    uri: vscode.Uri,
    node: string,
    position: vscode.Position | undefined,
    enabled: boolean,
  ): void {
    if (!position) return;
    const breakpoint = new vscode.SourceBreakpoint(new vscode.Location(uri, position), enabled);
    this.nodes.set(breakpoint.id, node);
    vscode.debug.addBreakpoints([breakpoint]);
  }

  private follow(document: vscode.TextDocument): void {
    const known = scriptBreakpoints(document.uri).filter(({ id }) => this.nodes.has(id));
    const homeless = this.dormant.get(document) ?? new Map<string, boolean>();
    if (known.length + homeless.size === 0) return;
    const positions = new NodePositions(document);
    if (!positions.isReadable) return;
    for (const breakpoint of known) {
      const node = this.nodes.get(breakpoint.id)!;
      if (positions.nodeAt(breakpoint.location.range.start) === node) continue;
      this.nodes.delete(breakpoint.id);
      vscode.debug.removeBreakpoints([breakpoint]);
      homeless.set(node, breakpoint.enabled);
    }
    for (const [node, enabled] of homeless) {
      const position = positions.positionOf(node);
      if (position) homeless.delete(node);
      this.add(document.uri, node, position, enabled);
    }
    this.dormant.set(document, homeless);
  }
}
