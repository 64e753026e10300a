import * as vscode from 'vscode';
import { count, InputError, joinPath, messageOf, placedIn, stemOf } from '../../core/base';
import type { Imported, Source } from '../../core/io/importing';
import { unrealJsonImporter, unrealT3dImporter } from '../../core/registry';
import type { Level } from '../../core/model/level';
import type { Project } from '../../core/io/project';
import { diffDocs } from '../../core/records';
import { askSource } from '../commands/askSource';
import { chooseProject } from '../commands/chooseProject';
import { askLevelName, createLevelFile } from '../commands/levelFiles';
import { rememberSides } from '../review/rememberedSides';
import { asPlainMessage, command, showError, type Feature, type Services } from '../services';
import { offerDeclarations } from './declareTypes';
import { askTarget, sessionOf } from './importTarget';
import { mapMeshes } from './mapUnrealMeshes';

const title = 'Import from Unreal';
const importers = [unrealT3dImporter, unrealJsonImporter];

async function read(source: Source, project: Project, into?: Level): Promise<Imported> {
  const importer = importers.find(({ accepts }) => accepts(source));
  try {
    if (!importer)
      throw new InputError(`Expected ${importers.map(({ expects }) => expects).join(', or ')}.`);
    // VS Code hides the fourth notification in a row, which would be the offer to declare types.
    return await vscode.window.withProgress(
      { location: vscode.ProgressLocation.Window, title: `Reading ${source.name}…` },
      async () => importer.run(source, {}, { project, into }),
    );
  } catch (error) {
    throw placedIn(source.name, error);
  }
}

const OVERWRITES_SHOWN = 12;

async function mayOverwrite({ overwritten = [] }: Imported): Promise<boolean> {
  if (overwritten.length === 0) return true;
  const rest = overwritten.length - OVERWRITES_SHOWN;
  const detail = [
    'This level has no record of its last import, so edits made here cannot be told from changes in Unreal. From now on it will have one. These will be replaced:',
    '',
    ...overwritten.slice(0, OVERWRITES_SHOWN),
    ...(rest > 0 ? [`and ${rest} more`] : []),
  ].join('\n');
  const message = `Overwrite ${count(overwritten.length, 'entity', 'entities')} with Unreal's values?`;
  return !!(await vscode.window.showWarningMessage(message, { modal: true, detail }, 'Overwrite'));
}

async function importFile(services: Services, given?: vscode.Uri): Promise<void> {
  const project = await chooseProject(services);
  if (!project) return;
  const filters = { 'Unreal exports': ['json', 't3d', 'copy', 'txt'] };
  const source = await askSource(project, given, { title, filters });
  if (!source) return;
  // Read first, so that a wrong file is refused before any question is asked.
  let imported = await read(source, project);
  const placeHolder = 'The level to import into. What came from this file before is updated';
  const target = await askTarget(project, { title, placeHolder });
  const file = target === '' ? await askLevelName(project, title, stemOf(source.name)) : undefined;
  if (file) await createLevelFile(services, file, imported.level);
  else if (!target) return;

  const session = await sessionOf(services, file?.path ?? joinPath(project.root, target!));
  if (!file) {
    await session.settled();
    const before = session.records.assertSound().doc;
    imported = await read(source, project, before);
    if (!(await mayOverwrite(imported))) return;
    const change = diffDocs(`Import ${source.name}`, before, imported.level);
    if (imported.level.conflicts.size > before.conflicts.size) {
      const sides = {
        title: `Importing ${source.name} again`,
        ours: { name: 'This level' },
        theirs: { name: 'Unreal' },
      };
      await rememberSides(services, session.document.uri, sides);
    }
    if (change.edits.length > 0 && !(await session.apply(change)))
      throw new InputError("The import was not applied. The level's console says why.");
  }
  for (const view of services.editors.viewsOf(session.document.uri))
    view.endpoint.tell('act', 'view.level');
  const [summary, ...notes] = imported.report;
  session.announce('success', `${source.name}: ${summary}`);
  for (const note of notes) session.announce('warning', note);
  const missing = imported.missingMeshes?.length ?? 0;
  const conflicts = imported.level.conflicts.size;
  const sentences = [
    `Imported ${source.name}. ${summary}.`,
    conflicts > 0 && `${count(conflicts, 'conflict')} to resolve.`,
    missing > 0 && `${count(missing, 'mesh has', 'meshes have')} no model.`,
  ];
  void vscode.window
    .showInformationMessage(
      asPlainMessage(sentences.filter(Boolean).join(' ')),
      ...(missing > 0 ? ['Map Meshes'] : []),
      ...(notes.length > 0 ? ['Show Report'] : []),
    )
    .then((chosen) => {
      if (chosen === 'Show Report') services.output.show();
      else if (chosen)
        mapMeshes(services, project, session).catch((error) => showError(messageOf(error)));
    });
  if (imported.undeclared) void offerDeclarations(services, project.root, imported.undeclared);
}

export const importUnreal: Feature = (services) => [
  command('importUnreal', (uri?: vscode.Uri) => importFile(services, uri)),
];
