import type { Source } from '../../core/io/importing';
import * as vscode from 'vscode';
import { count, InputError, joinPath, stemOf } from '../../core/base';
import type { Project } from '../../core/io/project';
import { registryOf } from '../../core/model/config';
import { emptyLevel, levelFormat } from '../../core/model/level';
import { applyChange, decodeChange, writeDocument, type Change } from '../../core/records';
import { importers } from '../../core/registry';
import { askSource } from '../commands/askSource';
import { chooseProject } from '../commands/chooseProject';
import { askLevelName, createLevelFile } from '../commands/levelFiles';
import { askTarget, sessionOf } from '../exchange/importTarget';
import { asPlainMessage, command, type Feature, type Services } from '../services';
import { forkJob } from './forkJob';

const title = 'Import with a Plug-in';

/** Nothing, if the user cancels it. */
function read(
  services: Services,
  project: Project,
  source: Source,
  text: string,
): Thenable<Change | undefined> {
  const location = vscode.ProgressLocation.Notification;
  return vscode.window.withProgress(
    { location, title: asPlainMessage(`Importing ${source.name}…`), cancellable: true },
    async (_, token) => {
      const stop = new AbortController();
      token.onCancellationRequested(() => stop.abort());
      const print = (line: string): void => services.output.info(line);
      const job = { kind: 'import', source } as const;
      return forkJob(services, { project, text, job, print, signal: stop.signal }).then(
        (change) => decodeChange(levelFormat, change),
        (error: unknown) => (stop.signal.aborted ? undefined : Promise.reject(error)),
      );
    },
  );
}

async function importFile(services: Services, given?: vscode.Uri): Promise<void> {
  const project = await chooseProject(services);
  if (!project) return;
  const known = [...importers(registryOf(project.catalog.config)).values()].filter(
    ({ extensions }) => extensions,
  );
  if (known.length === 0) throw new InputError('No plug-in that is loaded has an importer.');
  const endings = known.flatMap(({ extensions }) => extensions!);
  const filters = { [endings.join(', ')]: endings.map((ending) => ending.split('.').at(-1)!) };
  const source = await askSource(project, given, { title, filters });
  if (!source) return;
  if (!known.some(({ accepts }) => accepts(source)))
    throw new InputError(`The plug-ins import only ${endings.join(', ')}.`, { file: source.name });

  const target = await askTarget(project, { title, placeHolder: 'The level to import into' });
  if (target === '') {
    const file = await askLevelName(project, title, stemOf(source.name));
    const change =
      file && (await read(services, project, source, writeDocument(levelFormat, emptyLevel)));
    if (change) await createLevelFile(services, file!, applyChange(emptyLevel, change));
  } else if (target) {
    const session = await sessionOf(services, joinPath(project.root, target));
    await session.settled();
    const change = await read(services, project, source, session.records.assertSound().text);
    if (!change) return;
    if (change.edits.length > 0 && !(await session.apply(change)))
      throw new InputError("The import was not applied. The level's console says why.");
    session.announce('success', `${source.name}: ${count(change.edits.length, 'record')} changed`);
  }
}

export const importWithPlugin: Feature = (services) => [
  command('importWithPlugin', (uri?: vscode.Uri) => importFile(services, uri)),
];
