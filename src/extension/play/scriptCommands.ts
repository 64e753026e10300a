import * as vscode from 'vscode';
import { InputError, pathOnDisk, stemOf } from '../../core/base';
import { storeEdits } from '../../core/edit/prefabs';
import { resolveScene, type Scene } from '../../core/scene/level';
import { emptyLevel, nameOf } from '../../core/model/level';
import { scriptFormat } from '../../core/model/nodes';
import { foldersOf } from '../../core/model/config';
import { diffDocs, own, writeDocument } from '../../core/records';
import { starterScript, withScriptBound } from '../../core/edit/nodes';
import { SCRIPT_SUFFIX, scriptPath } from '../../core/model/scripts';
import { disk, writeAtomically } from '../../node/disk';
import { chooseProject } from '../commands/chooseProject';
import { activeLevel } from '../editors/levelEditor';
import { command, type Feature, type Services } from '../services';
import { askFileName } from '../commands/askFileName';

const BESIDE = { viewColumn: vscode.ViewColumn.Beside, preview: false };

/** Creates a script, binds it to the selected entities or else to the level, and opens it beside. */
async function newScript(services: Services, entity?: unknown): Promise<void> {
  const { editors, projects } = services;
  const front = activeLevel(editors);
  const project = front?.view.project ?? (await chooseProject(services));
  if (!project) return;
  const selected =
    typeof entity === 'string'
      ? [entity]
      : ((await front?.view.endpoint.call('selectedEntities')) ?? []);
  // An owner may be a part of a prefab instance, which gets the script as an override.
  const currentScene = (): Scene =>
    resolveScene(front?.session.records.doc ?? emptyLevel, project.catalog);
  await front?.session.settled();
  const subject =
    selected.length > 0
      ? nameOf(currentScene().level, selected[0])
      : front && stemOf(front.view.file);
  const file = await askFileName(project, {
    title: subject ? `New Script for ${subject}` : 'New Script',
    noun: 'script',
    suggestion: (subject ?? 'untitled').toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-'),
    folder: foldersOf(project.catalog.config).scripts,
    suffix: SCRIPT_SUFFIX,
  });
  if (!file) return;

  const scene = currentScene();
  const { level } = scene;
  const owners = selected.filter((id) => level.entities.has(id));
  const uri = vscode.Uri.file(file.path);
  await writeAtomically(
    file.path,
    writeDocument(scriptFormat, starterScript(level, project.catalog, owners)),
  );
  projects.touch(uri);
  await front?.session.apply(
    diffDocs(
      `Bind the script ${file.name}`,
      scene.expansion.stored,
      storeEdits(scene, withScriptBound(level, project.catalog, owners, file.name)),
    ),
  );
  await editors.open('nodes', uri, front ? BESIDE : { preview: false });
}

async function openScript(services: Services, name: string): Promise<void> {
  const project = await chooseProject(services);
  if (!project) return;
  if (!own(project.catalog.scriptVariables, name))
    throw new InputError(`The project has no script "${name}".`);
  const path = await pathOnDisk(disk, project.root, scriptPath(project.catalog, name));
  await services.editors.open('nodes', vscode.Uri.file(path), BESIDE);
}

export const scriptCommands: Feature = (services) => [
  command('newScript', (entity?: unknown) => newScript(services, entity)),
  command('openScript', (name: string) => openScript(services, name)),
];
