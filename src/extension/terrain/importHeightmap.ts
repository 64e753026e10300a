import * as vscode from 'vscode';
import {
  HEIGHTMAP_EXTENSIONS,
  importReport,
  levelFromHeightmap,
  readHeightmap,
} from '../../core/io/heightmaps';
import type { Source } from '../../core/io/importing';
import type { TerrainHostMethods } from '../../core/protocol';
import { Endpoint, stemOf, type Packet } from '../../core/base';
import type { Project } from '../../core/io/project';
import { askSource } from '../commands/askSource';
import { chooseProject } from '../commands/chooseProject';
import { askLevelName, createLevelFile } from '../commands/levelFiles';
import { addStarterAssets, wantsStarterAssets } from '../commands/starterAssets';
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
      // Before any question, so that a size or spacing that is refused costs no answers.
      const heightmap = await readHeightmap(source, params);
      const level = levelFromHeightmap(heightmap, params);
      const file = await askLevelName(project, title, stemOf(source.name));
      if (!file) return;
      if (await wantsStarterAssets(project, title)) await addStarterAssets(services, project);
      await createLevelFile(services, file, level);
      for (const line of importReport(heightmap, params))
        services.output.info(`${source.name}: ${line}`);
      panel.dispose();
    },
  });
  showPage(panel.webview, services.context.extensionUri, 'heightmap');
}

async function importFile(services: Services, given?: vscode.Uri): Promise<void> {
  const project = await chooseProject(services);
  if (!project) return;
  const filters = { Heightmaps: HEIGHTMAP_EXTENSIONS };
  const source = await askSource(project, given, { title, filters });
  if (source) showDialog(services, project, source);
}

export const importHeightmap: Feature = (services) => [
  command('importHeightmap', (uri?: vscode.Uri) => importFile(services, uri)),
];
