import * as vscode from 'vscode';
import { closest, count, InputError, stemOf } from '../../core/base';
import { withMeshMapping } from '../../core/io/importing';
import type { Project } from '../../core/io/project';
import { findModels, missingMeshes, withMeshMapped } from '../../core/io/unreal';
import type { Level } from '../../core/model/level';
import { diffDocs } from '../../core/records';
import { activeLevel } from '../editors/levelEditor';
import type { RecordSession } from '../editors/recordSession';
import { command, type Feature, type Services } from '../services';
import { editConfig } from './declareTypes';

const title = 'Map Unreal Meshes';

async function askModel(models: readonly string[], mesh: string): Promise<string | undefined> {
  const likeliest = closest(mesh.replace(/^S[KM]+_/, ''), models.map(stemOf));
  const choices = models
    .map((path) => ({ label: stemOf(path), description: path }))
    .sort((a, b) => Number(b.label === likeliest) - Number(a.label === likeliest));
  const options = { title, placeHolder: `The model for ${mesh}`, matchOnDescription: true };
  return (await vscode.window.showQuickPick(choices, options))?.description;
}

/** Asks for a model for each mesh that has none, and remembers it in the project for the next import. */
export async function mapMeshes(
  services: Services,
  project: Project,
  session: RecordSession<Level>,
): Promise<void> {
  const levelNow = async (): Promise<Level> => {
    await session.settled();
    return session.records.assertSound().doc;
  };
  const models = await findModels(project.files);
  for (;;) {
    const missing = missingMeshes([...(await levelNow()).entities].map(([, entity]) => entity));
    if (missing.length === 0)
      return void vscode.window.showInformationMessage('Every mesh in this level has a model.');
    if (models.length === 0)
      throw new InputError('The project has no models. Add .glb, .gltf or .obj files to it first.');
    const mesh = await vscode.window.showQuickPick(
      missing.map(({ name, uses, asset }) => ({
        label: name,
        description: count(uses, 'use'),
        detail: asset,
      })),
      { title, placeHolder: 'A mesh without a model. Press Esc when you are done' },
    );
    if (!mesh) return;
    const model = await askModel(models, mesh.label);
    if (!model) continue;
    await editConfig(services, project.root, (text) => withMeshMapping(text, mesh.detail, model));
    const level = await levelNow();
    const mapped = withMeshMapped(level, mesh.detail, model);
    if (!(await session.apply(diffDocs(`Map ${mesh.label}`, level, mapped))))
      throw new InputError("The model was not applied. The level's console says why.");
  }
}

export const mapUnrealMeshes: Feature = (services) => [
  command('mapUnrealMeshes', () => {
    const level = activeLevel(services.editors);
    if (!level) throw new InputError('Open a level first.');
    return mapMeshes(services, level.view.project, level.session);
  }),
];
