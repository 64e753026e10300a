import * as vscode from 'vscode';
import { InputError, pathWithin } from '../../core/base';
import { RecordSession } from '../editors/recordSession';
import { pathOf } from '../projects';
import type { Services } from '../services';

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
    else if (!(await document.save()) && document.isDirty)
      throw new InputError('It could not be saved, so the play-test was not run.', { file });
  }
  return unsaved;
}
