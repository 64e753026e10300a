import type { Command } from 'commander';
import { configOf } from '../../core/io/project';
import { declaredIn } from '../../core/model/catalog';
import { levelFormat } from '../../core/model/level';
import { formatOfFile } from '../../core/model/documents';
import { corePath, disk } from '../../node/disk';
import { editFile, type Save } from '../../node/editFile';
import { readRecordFile } from '../../node/recordFiles';
import { expandPaths, forEachFile } from '../paths';

const RECORD_FILES = /\.(level|script|generator)\.json$/i;

async function formatFile(file: string, onlyCheck: boolean, save: Save): Promise<void> {
  const records = await readRecordFile(formatOfFile(file) ?? levelFormat, file);
  const canonical = records.canonical(declaredIn(await configOf(disk, corePath(file))));
  if (canonical === records.text) return;
  if (onlyCheck) process.exitCode = 1;
  else await save(canonical);
  console.log(onlyCheck ? `${file}: not in the canonical layout` : `Formatted ${file}`);
}

export function addFmt(program: Command): void {
  program
    .command('fmt')
    .description('Rewrite files in the canonical layout, keeping their comments and line ends.')
    .argument('<paths...>')
    .option('--check', 'Change nothing, and fail if a file would change.')
    .action(async (paths: string[], { check = false }: { check?: boolean }) => {
      await forEachFile(await expandPaths(paths, RECORD_FILES, 'Hillfort file'), (file) =>
        editFile(file, (save) => formatFile(file, check, save)),
      );
    });
}
