import * as vscode from 'vscode';
import type { PlayNews } from '../../core/protocol';
import { scriptFormat } from '../../core/model/nodes';
import { writeDocument } from '../../core/records';
import { loadScripts, readNamedLevel } from '../../core/io/project';
import type { View } from '../editors/view';
import type { Services } from '../services';
import { hasBreakpoints } from './breakpoints';
import { scriptUri } from './scriptNodes';
import { levelFormat } from '../../core/model/level';

const news = new vscode.EventEmitter<{ view: View; news: PlayNews }>();

/** Hears what a level's view tells while it plays. Closing the view counts as `ended`. */
export const onPlayNews = (view: View, listener: (news: PlayNews) => unknown): vscode.Disposable =>
  news.event((event) => event.view === view && listener(event.news));

/** Answers what a level's view asks in order to play. */
export function servePlay({ projects, editors }: Services, view: View): void {
  view.panel.onDidDispose(() => news.fire({ view, news: { kind: 'ended' } }));
  view.endpoint.handle({
    async scriptsForPlay() {
      // This also sends the view any edit of the project's files that it has not yet heard of.
      const { files, catalog } = await projects.at(view.project.root);
      const problems: string[] = [];
      const scripts = await loadScripts(files, catalog, ({ message }) => problems.push(message));
      return {
        texts: [...scripts].map(([name, script]) => [name, writeDocument(scriptFormat, script)]),
        problems,
      };
    },
    async levelForPlay(name) {
      const { files, catalog } = await projects.at(view.project.root);
      return writeDocument(levelFormat, await readNamedLevel(files, catalog.config, name));
    },
    hasBreakpoints,
    played(told) {
      news.fire({ view, news: told });
      if (told.kind !== 'wiresFired') return;
      for (const script of new Set(told.wires.map(([name]) => name))) {
        const wires = told.wires.filter(([name]) => name === script).map(([, wire]) => wire);
        for (const { endpoint } of editors.viewsOf(scriptUri(view.project, script)))
          endpoint.tell('showFiredWires', wires);
      }
    },
  });
}
