import { basename } from 'node:path';
import type { Command } from 'commander';
import {
  inFile,
  InputError,
  joinPath,
  placedIn,
  readBytes,
  readText,
  type OnProgress,
  type Registry,
} from '../../core/base';
import { withDeclarations, type Declarations, type Imported } from '../../core/io/importing';
import { CONFIG_FILE, registryOf } from '../../core/model/config';
import { importerFor, importers } from '../../core/registry';
import { levelFormat } from '../../core/model/level';
import { diffDocs, writeDocument } from '../../core/records';
import { disk, exists, sourceDisk } from '../../node/disk';
import { assertNamedAs, projectOfFile, readLevelFile } from '../../node/recordFiles';
import { isFbx } from '../../core/io/models';
import { addFlags } from '../flags';
import { importModel } from '../importModel';
import { asLines, printable } from '../print';
import { saveLevelText } from '../save';
import { withProgress } from '../status/withProgress';
import { editFile, type Save } from '../../node/editFile';

async function declareTypes(root: string, declarations: Declarations): Promise<string> {
  const file = joinPath(root, CONFIG_FILE);
  await editFile(file, async (save) => {
    const text = (await exists(file)) ? await readText(disk, file) : '';
    await save(inFile(file, () => withDeclarations(text, declarations)));
  });
  return printable(`Declared ${Object.keys(declarations).join(', ')} in ${file}`);
}

async function importFile(
  registry: Registry,
  path: string,
  { output, declare, dryRun, ...params }: { output: string; declare?: boolean; dryRun?: boolean },
  save: Save,
  progress: OnProgress,
): Promise<void> {
  assertNamedAs(levelFormat, output);
  const source = { name: basename(path), bytes: await readBytes(sourceDisk, path) };
  const existing = (await exists(output)) ? await readLevelFile(output) : undefined;
  const project = await projectOfFile(output, registry);
  const broken = project.catalog.problems.find(({ file }) => file === CONFIG_FILE);
  if (broken)
    throw new InputError(broken.message, { ...broken, file: joinPath(project.root, CONFIG_FILE) });
  progress(0.1, `Importing ${path}`);
  let imported: Imported;
  try {
    imported = await importerFor(registryOf(project.catalog.config), source).run(source, params, {
      project,
      into: existing?.doc,
    });
  } catch (error) {
    throw placedIn(path, error);
  }
  const { level, report, undeclared } = imported;
  const lines = report.map((line) => `  ${line}`);
  if (dryRun) return console.log(asLines([`Would import ${path} into ${output}`, ...lines]));
  progress(0.7, `Writing ${output}`);
  existing?.apply(diffDocs('Import', existing.doc, level));
  await saveLevelText(output, existing?.text ?? writeDocument(levelFormat, level), save);
  console.log(asLines([`Imported ${path} into ${output}`, ...lines]));
  if (!undeclared) return;
  console.log(
    declare
      ? await declareTypes(project.root, undeclared)
      : 'Add --declare to declare the unknown component types from the values seen.',
  );
}

export function addImport(program: Command, registry: Registry): void {
  const known = [...importers(registry).values()];
  const command: Command = program
    .command('import')
    .description(
      `Read ${known.map(({ expects }) => expects).join(', or ')} into a level, or convert an FBX model.`,
    )
    .argument('<source>')
    .requiredOption('-o, --output <file>', 'The level to write, or for an FBX, the .glb.')
    .option('--declare', 'Declare unknown component types in hillfort.json, from the values seen.')
    .option('--dry-run', 'Print the report of an import into a level, and write nothing.')
    .action((path: string, flags: { output: string; dryRun?: boolean }) => {
      if (!isFbx(path))
        return editFile(flags.output, (save) =>
          withProgress(`Reading ${path}`, (progress) =>
            importFile(registry, path, flags, save, progress),
          ),
        );
      if (flags.dryRun) command.error('error: --dry-run is for importing into a level.');
      return withProgress(`Converting ${path}`, () => importModel(path, flags.output));
    });
  for (const { params } of known) addFlags(command, params);
}
