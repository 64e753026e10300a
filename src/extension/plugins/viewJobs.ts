import * as vscode from 'vscode';
import type { Level } from '../../core/model/level';
import type { RecordSession } from '../editors/recordSession';
import type { View } from '../editors/view';
import type { Feature, Services } from '../services';
import { forkJob } from './forkJob';

function serve(services: Services, view: View): void {
  const running = new Map<number, AbortController>();
  view.panel.onDidDispose(() => running.forEach((job) => job.abort()));
  view.endpoint.handle({
    async runPluginJob(ticket, job) {
      const { signal } = running.set(ticket, new AbortController()).get(ticket)!;
      const session = services.editors.sessionOf(view.document) as RecordSession<Level>;
      try {
        await session.settled();
        return await forkJob(services, {
          project: view.project,
          text: session.records.soundText,
          job,
          signal,
          print: (text) => session.announce('plain', text),
        });
      } finally {
        running.delete(ticket);
      }
    },
    stopPluginJob: (ticket) => running.get(ticket)?.abort(),
    async choosePluginCommand() {
      const items = (view.project.catalog.plugins?.commands ?? []).map(
        ({ id, title, description }) => ({ id, label: title, detail: description }),
      );
      // The view is taking the focus back from the palette just now, which would close the question.
      const options = { title: 'Run Plug-in Command', ignoreFocusOut: true };
      return (await vscode.window.showQuickPick(items, options))?.id;
    },
  });
}

/** Runs the plug-ins' filters and commands for the level views. */
export const viewJobs: Feature = (services) => [
  services.editors.onDidCreateView((view) => serve(services, view)),
];
