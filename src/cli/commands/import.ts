import { basename } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../core/errors';
import { importerFor, importers } from '../../core/formats/importers';
import { levelFormat } from '../../core/level/level';
import { readBytes } from '../../core/project/files';
import { diffDocs } from '../../core/records/change';
import { writeDocument } from '../../core/records/writeDocument';
import { disk, exists } from '../../node/disk';
import { projectOfFile, readLevelFile } from '../../node/recordFiles';
import { addFlags } from '../flags';
import { saveLevelText } from '../save';

async function importFile(path: string, { output, ...params }: { output: string }): Promise<void> {
  const source = { name: basename(path), bytes: await readBytes(disk, path) };
  const existing = (await exists(output)) ? await readLevelFile(output) : undefined;
  const target = { project: await projectOfFile(output), into: existing?.doc };
  try {
    const { level, report } = await importerFor(source).run(source, params, target);
    existing?.apply(diffDocs('Import', existing.doc, level));
    await saveLevelText(output, existing?.text ?? writeDocument(levelFormat, level));
    console.log([`Imported ${path} into ${output}`, ...report].join('\n  '));
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(error.reason, { file: path, ...error.place })
      : error;
  }
}

export function addImport(program: Command): void {
  const command = program
    .command('import')
    .description(`Read ${importers.map(({ expects }) => expects).join(', or ')} into a level.`)
    .argument('<source>')
    .requiredOption('-o, --output <file>', 'The level to write.')
    .action(importFile);
  for (const { params } of importers) addFlags(command, params);
}
