import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';
import { InputError, pathWithin } from '../../core/base';
import { RecordSession } from '../editors/recordSession';
import { pathOf } from '../projects';
import type { Services } from '../services';

const PATIENCE_MS = 10_000;

/** Our save reports failure when VS Code's own overtakes it, so that one is waited for. */
async function save(document: vscode.TextDocument): Promise<boolean> {
  if (await document.save()) return true;
  const deadline = Date.now() + PATIENCE_MS;
  while (document.isDirty && Date.now() < deadline) await setTimeout(20);
  return !document.isDirty;
}

/**
 * Brings a play-test's project on disk up to date: VS Code saves before a test run too, but does not
 * wait for it. Returns the files that stay unsaved because `testing.saveBeforeTest` is off.
 */
export async function saveFirst(
  { editors, projects }: Services,
  test: vscode.Uri,
): Promise<string[]> {
  const { root } = await projects.of(test);
  const saves = vscode.workspace.getConfiguration('testing').get('saveBeforeTest', true);
  const unsaved: string[] = [];
  for (const document of vscode.workspace.textDocuments) {
    const file = document.uri.scheme === 'file' && pathWithin(root, pathOf(document.uri));
    if (!file) continue;
    const session = editors.sessionOf(document);
    if (session instanceof RecordSession) await session.settled();
    if (!document.isDirty) continue;
    if (!saves) unsaved.push(file);
    else if (!(await save(document)))
      throw new InputError('It could not be saved, so the play-test was not run.', { file });
  }
  return unsaved;
}
