import * as vscode from 'vscode';
import { encodeText, InputError, pathOnDisk } from '../../core/base';
import { prefabPath, type Project } from '../../core/io/project';
import { findPrefab } from '../../core/model/catalog';
import { encodeChange, type Json } from '../../core/records';
import { disk } from '../../node/disk';
import type { Level } from '../../core/model/level';
import type { Feature, Services } from '../services';
import { RecordSession } from './recordSession';
import type { View } from './view';

/** For each prefab's view that is edited in place, the view of its host level. */
const hosts = new WeakMap<View, { readonly host: View; readonly following: vscode.Disposable }>();

function showAlone(view: View): void {
  if (!hosts.has(view)) return;
  hosts.get(view)!.following.dispose();
  hosts.delete(view);
  view.endpoint.tell('surroundingsSet');
}

async function viewOfPrefab({ editors }: Services, project: Project, name: string): Promise<View> {
  if (!findPrefab(project.catalog.prefabs, name))
    throw new InputError(`The project has no prefab "${name}".`);
  const path = await pathOnDisk(disk, project.root, prefabPath(project.catalog.config, name));
  return editors.open('level', vscode.Uri.file(path), { preview: false });
}

export async function openPrefabAlone(
  services: Services,
  project: Project,
  name: string,
): Promise<void> {
  showAlone(await viewOfPrefab(services, project, name));
}

function showIn({ editors }: Services, view: View, host: View, path: string, camera: Json): void {
  const session = editors.sessionOf(host.document) as RecordSession<Level>;
  hosts.get(view)?.following.dispose();
  const following = vscode.Disposable.from(
    session.onDidChange(({ change }) =>
      view.endpoint.tell('surroundingsChanged', encodeChange(change)),
    ),
    host.panel.onDidDispose(() => showAlone(view)),
    view.panel.onDidDispose(() => following.dispose()),
  );
  hosts.set(view, { host, following });
  const text = encodeText(session.records.soundText);
  view.endpoint.tell('surroundingsSet', { file: host.file, text, path, camera });
}

/**
 * A prefab is edited in place in a tab of its own, which draws the host level around it. So undo, the
 * dirty mark and saving are those of the prefab's document, with nothing to keep in step.
 */
export const editInPlace: Feature = (services) => [
  services.editors.onDidCreateView((view) =>
    view.endpoint.handle({
      async editInPlace(prefab, path, camera) {
        const host = hosts.get(view)?.host ?? view;
        showIn(services, await viewOfPrefab(services, view.project, prefab), host, path, camera);
      },
      leavePrefab(camera, action) {
        const { host } = hosts.get(view) ?? {};
        if (!host) return;
        host.panel.reveal(host.panel.viewColumn);
        host.endpoint.tell('cameraReturned', camera);
        if (action) host.endpoint.tell('act', action);
      },
    }),
  ),
];
