import * as vscode from 'vscode';
import type { Middleware } from 'vscode-languageclient/node';
import { isLevelPath } from '../../core/base';
import { activeTab, allTabs, isTextOf, isViewOf } from '../editors/tabs';
import { command } from '../services';

/** How long after the pointer has come to a row of Problems the opening of its file counts as a click. */
const CLICK_WITHIN_MS = 5000;
/** For this long after its rows have changed, the panel may ask about one that nobody points at. */
const REFRESH_MS = 500;

interface Pointed {
  readonly place: vscode.Location;
  /** Where the file's text is, if that was in front. */
  readonly textColumn?: vscode.ViewColumn;
  /** How many views the file had, which tells whether the click has opened one. */
  readonly views: number;
  readonly time: number;
}

const textColumnOf = (uri: vscode.Uri): vscode.ViewColumn | undefined =>
  isTextOf(activeTab(), uri) ? activeTab()!.group.viewColumn : undefined;

const viewTabsOf = (uri: vscode.Uri): vscode.Tab[] => allTabs().filter((tab) => isViewOf(tab, uri));

/**
 * Leads from VS Code's Problems panel to a problem: in the text if that is in front, else in the level.
 *
 * A click on a row opens the file's view and does not tell it which row. But the panel asks for a
 * row's quick fixes when the pointer first comes to it, so the last such request names the row. It
 * does not ask twice, and a view that is in front hears of no click, so each problem's code is a link too.
 */
export class ProblemClicks implements vscode.Disposable {
  private pointed?: Pointed;
  private hovered?: vscode.Position;
  private listedAt = 0;
  private readonly levelPlaces = new vscode.EventEmitter<vscode.Location>();
  readonly onDidChooseInLevel = this.levelPlaces.event;
  private readonly subscriptions = [
    this.levelPlaces,
    vscode.window.tabGroups.onDidChangeTabs(() => this.followClick()),
    vscode.window.tabGroups.onDidChangeTabGroups(() => this.followClick()),
    command('goToProblem', (file: string, line: number, character: number) => {
      const uri = vscode.Uri.parse(file);
      const place = new vscode.Location(uri, new vscode.Position(line, character));
      return this.goTo(place, textColumnOf(uri));
    }),
  ];

  readonly middleware: Middleware = {
    handleDiagnostics: (uri, diagnostics, next) => {
      this.listedAt = Date.now();
      for (const diagnostic of isLevelPath(uri.path) ? diagnostics : []) {
        const { line, character } = diagnostic.range.start;
        const query = encodeURIComponent(JSON.stringify([uri.toString(), line, character]));
        const target = vscode.Uri.from({ scheme: 'command', path: 'hillfort.goToProblem', query });
        diagnostic.code = { value: String(diagnostic.code), target };
      }
      next(uri, diagnostics);
    },
    provideHover: (document, position, token, next) =>
      next(document, (this.hovered = position), token),
    provideCodeActions: (document, range, context, token, next) => {
      const { uri } = document;
      // A hover in the text asks in the same way, right after it has asked for its words.
      const isHover = this.hovered !== undefined && range.contains(this.hovered);
      if (context.only?.value === vscode.CodeActionKind.QuickFix.value) {
        const [tab, time] = [activeTab(), Date.now()];
        const isRow = !isHover && time - this.listedAt > REFRESH_MS && !isViewOf(tab, uri);
        this.pointed = isRow
          ? {
              place: { uri, range },
              textColumn: textColumnOf(uri),
              views: viewTabsOf(uri).length,
              time,
            }
          : undefined;
        this.hovered = undefined;
      }
      return next(document, range, context, token);
    },
  };

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private async followClick(): Promise<void> {
    const { pointed } = this;
    if (!pointed || !isViewOf(activeTab(), pointed.place.uri)) return;
    this.pointed = undefined;
    if (Date.now() - pointed.time > CLICK_WITHIN_MS) return;
    await this.goTo(pointed.place, pointed.textColumn);
    const tabs = viewTabsOf(pointed.place.uri);
    const stray = tabs.find(({ group }) => group.viewColumn === pointed.textColumn);
    const { isDirty } = await vscode.workspace.openTextDocument(pointed.place.uri);
    // Closing a view of unsaved text would ask whether to save it.
    if (stray && tabs.length > pointed.views && !isDirty)
      await vscode.window.tabGroups.close(stray, true);
  }

  private async goTo(place: vscode.Location, viewColumn?: vscode.ViewColumn): Promise<void> {
    this.pointed = undefined;
    if (viewColumn)
      await vscode.window.showTextDocument(place.uri, { viewColumn, selection: place.range });
    else if (isLevelPath(place.uri.path)) this.levelPlaces.fire(place);
  }
}
