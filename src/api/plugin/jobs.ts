// The parts of a plug-in that run when somebody asks for them, and that may be async.
import { count, decodeText, InputError, stemOf } from '../../core/base';
import { constrained, type Filter } from '../../core/edit/filters';
import type { Exporter } from '../../core/io/exporting';
import type { Importer } from '../../core/io/importing';
import type { Project } from '../../core/io/project';
import { emptyLevel, withRootRecord, type Level } from '../../core/model/level';
import { diffDocs } from '../../core/records';
import type { LevelCommand } from '../../core/registry';
import type { Task } from '../../runtime/plugins/guard';
import { Draft } from '../edit/draft';
import type { LoadedPlugin } from './evaluate';
import { describedFilter, filterHeadingOf, headingOf } from './headings';
import { deriveIds, pluginLevelOf, readonlyLevelOf } from './pluginLevel';
import type {
  PluginCommand,
  PluginExporter,
  PluginFilter,
  PluginImporter,
  PluginPart,
} from './types';
import { Type } from '@sinclair/typebox';

const JOB_SECONDS = 10;

const taskOf = (subject: string, { timeLimit = JOB_SECONDS }: PluginPart): Task => ({
  subject,
  seconds: timeLimit,
});

const draftOf = (level: Level, { files, catalog }: Pick<Project, 'files' | 'catalog'>): Draft =>
  new Draft('', { root: '', files, catalog }, level);

export function filterOf(filter: PluginFilter, { guardAsync }: LoadedPlugin): Filter {
  const task = taskOf(`The filter "${filter.id}"`, filter);
  return {
    ...describedFilter(filterHeadingOf(filter)),
    async run(level, params, context) {
      const draft = draftOf(level, context);
      deriveIds(draft, filter.id);
      await guardAsync(task, () => filter.run(pluginLevelOf(draft), structuredClone(params)));
      return filter.terrain ? constrained(level, draft.level, context.constraint) : draft.level;
    },
  };
}

export function commandOf(command: PluginCommand, { guardAsync }: LoadedPlugin): LevelCommand {
  const task = taskOf(`The command "${command.id}"`, command);
  return {
    ...headingOf(command),
    async run(level, selection, project) {
      const draft = draftOf(level, project);
      await guardAsync(task, () => command.run(pluginLevelOf(draft), [...selection]));
      return draft.level;
    },
  };
}

export function importerOf(importer: PluginImporter, { guardAsync }: LoadedPlugin): Importer {
  const { id, extensions } = importer;
  const task = taskOf(`The importer "${id}"`, importer);
  return {
    id,
    extensions,
    expects: `a ${extensions.join(' or ')} file`,
    params: Type.Object({}),
    accepts: ({ name }) => extensions.some((extension) => name.toLowerCase().endsWith(extension)),
    async run({ name, bytes }, _, { project, into }) {
      const start = into ?? withRootRecord(emptyLevel, 'settings', { name: stemOf(name) });
      const draft = draftOf(start, project);
      deriveIds(draft, `${id} ${name}`);
      const file = {
        name,
        bytes,
        get text() {
          return decodeText(bytes);
        },
      };
      await guardAsync(task, () => importer.run(pluginLevelOf(draft), file));
      const { edits } = diffDocs('', start, draft.level);
      return { level: draft.level, report: [`${count(edits.length, 'record')} changed`] };
    },
  };
}

export function exporterOf(exporter: PluginExporter, { guardAsync }: LoadedPlugin): Exporter {
  const { extension, title = `${extension} file`, description = '' } = exporter;
  const task = taskOf(`The exporter of "${extension}"`, exporter);
  return {
    extension,
    listing: { title, description },
    async run({ sources }) {
      const { scene, ...project } = await sources();
      const { level, assertUnchanged } = readonlyLevelOf(draftOf(scene.expansion.stored, project));
      return guardAsync(task, async () => {
        const content = await exporter.run(level);
        assertUnchanged();
        if (typeof content === 'string' || content instanceof Uint8Array) return { content };
        throw new InputError('It must give a string or a Uint8Array.');
      });
    },
  };
}
