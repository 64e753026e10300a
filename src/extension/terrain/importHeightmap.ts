import { basename } from 'node:path';
import * as vscode from 'vscode';
import {
  HEIGHTMAP_EXTENSIONS,
  levelFromHeightmap,
  readHeightImage,
} from '../../core/formats/heightmap/importHeightmap';
import type { Source } from '../../core/formats/importer';
import type { TerrainHostMethods } from '../../core/protocol';
import { readBytes } from '../../core/project/files';
import { stemOf } from '../../core/project/paths';
import type { Project } from '../../core/project/project';
import { Endpoint, type Packet } from '../../core/rpc';
import { disk } from '../../node/disk';
import {
  askLevelName,
  chooseProject,
  createLevelFile,
  offerStarterAssets,
} from '../commands/levelFiles';
import { showPage } from '../editors/page';
import { command, type Feature, type Services } from '../services';

const title = 'Import Heightmap';

function showDialog(services: Services, project: Project, source: Source): void {
  const panel = vscode.window.createWebviewPanel(
    'hillfort.importHeightmap',
    `Import ${source.name}`,
    vscode.ViewColumn.Active,
    { retainContextWhenHidden: true },
  );
  const endpoint = new Endpoint<unknown, TerrainHostMethods>(
    (packet) => panel.webview.postMessage(packet),
    (error) => services.output.error(String(error)),
  );
  panel.webview.onDidReceiveMessage((packet: Packet) => endpoint.receive(packet));
  panel.onDidDispose(() => endpoint.close());
  endpoint.handle({
    heightmapSource: () => source,
    cancelImport: () => void panel.dispose(),
    async importHeightmap(params) {
      const file = await askLevelName(project, title, stemOf(source.name));
      if (!file) return;
      await offerStarterAssets(services, project, title);
      const image = readHeightImage(source.name, source.bytes, params);
      await createLevelFile(services, file, levelFromHeightmap(image, params));
      panel.dispose();
    },
  });
  showPage(panel.webview, services.context.extensionUri, 'heightmap');
}

async function importFile(services: Services, given?: vscode.Uri): Promise<void> {
  const project = await chooseProject(services);
  if (!project) return;
  const dialog = {
    title,
    defaultUri: vscode.Uri.file(project.root),
    filters: { Heightmaps: HEIGHTMAP_EXTENSIONS },
  };
  const path = (given ?? (await vscode.window.showOpenDialog(dialog))?.[0])?.fsPath;
  if (path !== undefined)
    showDialog(services, project, { name: basename(path), bytes: await readBytes(disk, path) });
}

export const importHeightmap: Feature = (services) => [
  command('importHeightmap', (uri?: vscode.Uri) => importFile(services, uri)),
];
