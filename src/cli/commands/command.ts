import type { Command } from 'commander';
import { count, didYouMean, InputError, type Registry } from '../../core/base';
import { registryOf } from '../../core/model/config';
import { diffDocs } from '../../core/records';
import { levelCommands } from '../../core/registry';
import { resolveScene } from '../../core/scene/level';
import { editFile, type Save } from '../../node/editFile';
import { projectOfFile, readLevelFile } from '../../node/recordFiles';
import { registryAround } from '../plugins';
import { asLines } from '../print';
import { saveLevelText } from '../save';
import { withProgress } from '../status/withProgress';

interface Flags {
  readonly select?: string;
  readonly list?: boolean;
}

async function runOnFile(
  registry: Registry,
  id: string,
  file: string,
  selection: readonly string[],
  save: Save,
): Promise<void> {
  const records = await readLevelFile(file);
  const project = await projectOfFile(file, registry);
  const known = levelCommands(registryOf(project.catalog.config));
  const command = known.get(id);
  if (!command)
    throw new InputError(`No plug-in has a command "${id}".${didYouMean(id, known.keys())}`);
  const { entities } = resolveScene(records.doc, project.catalog);
  const missing = selection.find((entity) => !entities.has(entity));
  if (missing !== undefined)
    throw new InputError(`There is no entity "${missing}" to select.`, { file });

  const change = diffDocs(
    command.title,
    records.doc,
    await command.run(records.doc, selection, project),
  );
  if (change.edits.length === 0)
    return console.log(asLines([`${command.title} changed nothing in ${file}`]));
  records.apply(change);
  await saveLevelText(file, records.text, save);
  console.log(
    asLines([`${command.title} changed ${count(change.edits.length, 'record')} in ${file}`]),
  );
}

async function list(registry: Registry): Promise<void> {
  const known = [...levelCommands(await registryAround('_', registry)).values()];
  const width = Math.max(...known.map(({ id }) => id.length));
  const lines = known.map(({ id, description }) => `${id.padEnd(width)}  ${description}`);
  console.log(lines.length > 0 ? asLines(lines) : 'No plug-in has a command.');
}

export function addCommand(program: Command, registry: Registry): void {
  program
    .command('command')
    .description("Run a plug-in's command on some of a level's entities, in place.")
    .argument('[id]')
    .argument('[file]')
    .option('--select <a,b,…>', 'The ids of the entities that are selected.')
    .option('--list', "List the commands of the working folder's project.")
    .action((id: string | undefined, file: string | undefined, flags: Flags, command: Command) => {
      if (flags.list) return list(registry);
      if (id === undefined || file === undefined)
        return command.error('error: give the id of a command and a level, or --list.');
      const selection = flags.select?.split(',').map((entity) => entity.trim()) ?? [];
      return editFile(file, (save) =>
        withProgress(`Running ${id}`, () => runOnFile(registry, id, file, selection, save)),
      );
    });
}
