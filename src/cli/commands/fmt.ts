import type { Command } from 'commander';
import { levelFormat } from '../../core/model/level';
import { formatOfFile } from '../../core/model/documents';
import { writeAtomically } from '../../node/disk';
import { readRecordFile } from '../../node/recordFiles';
import { expandPaths, forEachFile } from '../paths';

const RECORD_FILES = /\.(level|script|generator)\.json$/i;

export function addFmt(program: Command): void {
  program
    .command('fmt')
    .description('Rewrite files in the canonical layout, keeping their comments and line ends.')
    .argument('<paths...>')
    .option('--check', 'Change nothing, and fail if a file would change.')
    .action(async (paths: string[], { check }: { check?: boolean }) => {
      await forEachFile(await expandPaths(paths, RECORD_FILES, 'Hillfort file'), async (file) => {
        const records = await readRecordFile(formatOfFile(file) ?? levelFormat, file);
        const canonical = records.canonical();
        if (canonical === records.text) return;
        if (check) process.exitCode = 1;
        else await writeAtomically(file, canonical);
        console.log(check ? `${file}: not in the canonical layout` : `Formatted ${file}`);
      });
    });
}
