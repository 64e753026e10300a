import type { TObject } from '@sinclair/typebox';
import type { Command } from 'commander';
import {
  count,
  InputError,
  MAX_FILE_BYTES,
  stepOf,
  type OnProgress,
  type Registry,
} from '../../core/base';
import { describeOversize, filterObstacle, runFilter, type Filter } from '../../core/edit/filters';
import { filters } from '../../core/registry';
import { diffDocs } from '../../core/records';
import { Constraint } from '../../core/model/terrain';
import { PAINTABLES, type PaintableTable } from '../../core/edit/terrain';
import { projectOfFile, readLevelFile } from '../../node/recordFiles';
import { addFlags, flagOf } from '../flags';
import { withGeneratorFile } from '../generatorFile';
import { beforeParsing } from '../plugins';
import { saveLevelText } from '../save';
import { withProgress } from '../status/withProgress';
import { terrainThread } from '../terrainThread';
import { editFile, type Save } from '../../node/editFile';

type Flags = Readonly<Record<string, unknown>>;

const fieldsOf = ({ properties }: TObject, flags: Flags): Flags =>
  Object.fromEntries(Object.entries(flags).filter(([name]) => Object.hasOwn(properties, name)));

async function filterFile(
  registry: Registry,
  filter: Filter,
  file: string,
  flags: Flags,
  save: Save,
  progress: OnProgress,
): Promise<void> {
  const records = await readLevelFile(file);
  const { files, catalog } = await projectOfFile(file, registry);
  const [level, params] = [records.doc, fieldsOf(filter.params, flags)];
  const oversize =
    !filterObstacle(filter, level, params) && filter.oversize?.(level, params, MAX_FILE_BYTES);
  if (oversize)
    throw new InputError(`${describeOversize(oversize, MAX_FILE_BYTES)} Try ${oversize.offer}.`);

  const context = {
    files: withGeneratorFile(files, params),
    catalog,
    constraint: fieldsOf(Constraint, flags),
    secondThread: terrainThread(),
    progress: stepOf(progress, 0.05, 0.9, filter.title),
  };
  const change = diffDocs(filter.title, level, await runFilter(filter, level, params, context));
  if (change.edits.length === 0) return console.log(`${filter.title} changed nothing in ${file}`);
  progress(0.9, `Writing ${file}`);
  records.apply(change);
  await saveLevelText(file, records.text, save);
  console.log(`${filter.title} changed ${count(change.edits.length, 'record')} in ${file}`);
  for (const { table, id, before } of change.edits) {
    if (table in PAINTABLES && !before)
      console.log(`  Added the ${PAINTABLES[table as PaintableTable].noun} "${id}"`);
  }
}

function listFilters(known: readonly Filter[]): void {
  const width = Math.max(...known.map(({ id }) => id.length));
  const flagsOf = ({ properties }: TObject): string =>
    Object.keys(properties).map(flagOf).join(' ');
  for (const { id, description, params } of known)
    console.log(`${id.padEnd(width)}  ${description}\n${' '.repeat(width)}  ${flagsOf(params)}`);
  console.log(`\nThe constraint: ${flagsOf(Constraint)}\nFor details: hillfort filter ID --help`);
}

export function addFilter(program: Command, registry: Registry): void {
  const known = [...filters(registry).values()];
  const group = program
    .command('filter')
    .description('Run a filter on a level, in place.')
    .usage('<id> <file> [--PARAM value]...')
    .option('--list', 'List the filters and their flags.')
    .helpCommand(false)
    .allowExcessArguments()
    .action(({ list }: { list?: boolean }) => {
      if (group.args.length > 0)
        group.error(`error: there is no filter "${group.args[0]}". See --list.`);
      if (list) listFilters(known);
      else group.help({ error: true });
    });
  for (const filter of known) addOne(group, filter, registry);
  beforeParsing(program, group, registry, (withPlugins) => {
    const added = [...filters(withPlugins).values()].slice(known.length);
    for (const filter of added) addOne(group, filter, registry);
    known.push(...added);
  });
}

function addOne(group: Command, filter: Filter, registry: Registry): void {
  const command = group
    .command(filter.id)
    .description(filter.description)
    .argument('<file>')
    .allowExcessArguments(false)
    .action((file: string, flags: Flags) =>
      editFile(file, (save) =>
        withProgress(`Reading ${file}`, (progress) =>
          filterFile(registry, filter, file, flags, save, progress),
        ),
      ).catch((error: unknown) => {
        const unplaced = error instanceof InputError && !error.place.file;
        throw unplaced ? new InputError(error.reason, { file }) : error;
      }),
    );
  addFlags(command, filter.params);
  if (!filter.unconstrained) addFlags(command.optionsGroup('Constraint:'), Constraint);
}
