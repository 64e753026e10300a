import { PluginLoader } from '../../src/api/plugin/loader';
import { openProject } from '../../src/core/io/project/project';
import { registryOf } from '../../src/core/model/config/config';
import { disk } from '../../src/node/disk';
import { folderWith } from './files';

export const PLUGIN = 'Tools/studio.ts';
export const YARD = 'Levels/yard.level.json';

export const yardText = (rest = {}) =>
  JSON.stringify(
    {
      format: 1,
      entities: {
        start: { name: 'Start', components: { start: { type: 'playerStart' } } },
        crate: { position: [4, 0, 4] },
      },
      ...rest,
    },
    undefined,
    2,
  );

/** A plug-in's file. `body` begins on line 3. */
export const pluginText = (body) =>
  `import { definePlugin } from 'hillfort/plugin';\nexport default definePlugin({\n${body}\n});\n`;

export const pluginFolder = (body, files = {}, config = {}) =>
  folderWith({
    'hillfort.json': JSON.stringify({ plugins: [PLUGIN], ...config }, undefined, 2),
    [PLUGIN]: pluginText(body),
    [YARD]: yardText(),
    ...files,
  });

/** Opens a project as a host does. `told` has what the loader said, and `open` reads it again. */
export async function openWithPlugins(folder, isTrusted = true) {
  const told = [];
  const loader = new PluginLoader({
    isTrusted: () => isTrusted,
    skipped: (_, listed) => told.push(`skipped ${listed}`),
    loaded: (_, problems) => told.push(`loaded with ${problems.length}`),
    print: (text) => told.push(text),
  });
  async function open() {
    const project = await openProject(disk, folder, loader.registry);
    const { config, plugins } = project.catalog;
    const problems = plugins?.problems.map(
      ({ file, line, message }) => `${file}${line ? `:${line}` : ''}: ${message}`,
    );
    return { project, catalog: project.catalog, registry: registryOf(config), problems };
  }
  return { ...(await open()), told, open };
}
