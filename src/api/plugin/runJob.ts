import type { Source } from '../../core/io/importing';
import { confinedTo, InputError } from '../../core/base';
import { runFilter } from '../../core/edit/filters';
import type { Catalog } from '../../core/model/catalog';
import { withRegistry } from '../../core/model/config';
import { levelFormat } from '../../core/model/level';
import type { PluginJob } from '../../core/protocol';
import { diffDocs, RecordText, type Change } from '../../core/records';
import { filters, importerFor, levelCommands } from '../../core/registry';
import { disk } from '../../node/disk';
import { startPlugins } from './inNode';

/** What the extension sends to the process that runs a job. */
export interface JobRequest {
  readonly root: string;
  /** With unsaved edits, and with the compiled plug-ins. */
  readonly catalog: Catalog;
  /** The level, unsaved edits included. */
  readonly text: string;
  readonly job: PluginJob | { readonly kind: 'import'; readonly source: Source };
}

/** `change` comes from `encodeChange`. */
export type JobReply =
  { readonly print: string } | { readonly change: string } | { readonly problem: string };

function found<T>(list: ReadonlyMap<string, T>, id: string): T {
  if (list.has(id)) return list.get(id)!;
  throw new InputError(`No plug-in has "${id}" any more.`);
}

/** Gives the Change that a plug-in's filter, command or importer makes. */
export async function runJob(request: JobRequest, print: (text: string) => void): Promise<Change> {
  const { job } = request;
  const { registry, plugins } = startPlugins(request.catalog.plugins!.script, print);
  for (const problem of plugins.problems) throw new InputError(problem.message, problem);
  const catalog = { ...request.catalog, config: withRegistry(request.catalog.config, registry) };
  const project = { catalog, files: confinedTo(request.root, disk) };
  const level = new RecordText(levelFormat, request.text).doc;
  switch (job.kind) {
    case 'filter': {
      const filter = found(filters(registry), job.id);
      const context = { ...project, constraint: job.constraint, progress() {} };
      return diffDocs(filter.title, level, await runFilter(filter, level, job.params, context));
    }
    case 'command': {
      const command = found(levelCommands(registry), job.id);
      return diffDocs(command.title, level, await command.run(level, job.selection, project));
    }
    case 'import': {
      const { source } = job;
      const imported = await importerFor(registry, source).run(
        source,
        {},
        { project, into: level },
      );
      return diffDocs(`Import ${source.name}`, level, imported.level);
    }
  }
}
