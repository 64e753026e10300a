import { join, posix } from 'node:path';
import { Type } from '@sinclair/typebox';
import type { Command } from 'commander';
import { count, extensionOf, isLevelPath, type Registry } from '../../core/base';
import { filesToPack, MAX_UNPACKED_BYTES, zipOf } from '../../core/io/archive';
import { corePath, writeAtomically } from '../../node/disk';
import { readPackedLevel } from '../../node/readPackedLevel';
import { writeNewFiles } from '../../node/writeNewFiles';
import { addFlags } from '../flags';
import { warnAbout } from '../print';
import { rootOfFile, sizeOf, sourcesOfFile } from '../sources';
import { withProgress } from '../status/withProgress';

export function addPack(program: Command, registry: Registry): void {
  program
    .command('pack')
    .description('Zip a level and those that it leads to, with exactly the files that they use.')
    .argument('<file>')
    .requiredOption('-o, --output <file>', 'The .zip to write.')
    .action(async (file: string, { output }: { output: string }, command: Command) => {
      if (extensionOf(output) !== '.zip') command.error('error: -o must end in .zip.');
      const warnings: string[] = [];
      const path = posix.relative(await rootOfFile(file), corePath(file));
      const levelPath = isLevelPath(path) ? path : `${path.replace(/\.json$/i, '')}.level.json`;
      await withProgress(`Reading ${file}`, async (progress) => {
        const sources = await sourcesOfFile(file, registry);
        progress(0.4, 'Gathering what it uses');
        const files = await filesToPack(sources, levelPath, (warning) => warnings.push(warning));
        warnAbout(file, warnings);
        progress(0.6, `Writing ${output}`);
        const zip = zipOf(files);
        await writeAtomically(output, zip);
        console.log(`Packed ${count(files.size, 'file')} into ${output} (${sizeOf(zip)})`);
      });
    });
}

const unpackFlags = Type.Object({
  limit: Type.Number({
    description: 'The most megabytes that the archive may expand to.',
    exclusiveMinimum: 0,
    maximum: 2000,
    default: MAX_UNPACKED_BYTES / 1e6,
  }),
});

export function addUnpack(program: Command): void {
  const command = program
    .command('unpack')
    .description('Unpack a packed level into a folder. Nothing is overwritten.')
    .argument('<zip>')
    .requiredOption('-o, --output <folder>', 'The folder to write into.')
    .action(async (zip: string, { output, limit }: { output: string; limit: number }) => {
      const files = await withProgress(`Reading ${zip}`, () => readPackedLevel(zip, limit * 1e6));
      await writeNewFiles(output, files);
      const level = join(output, [...files.keys()].find(isLevelPath)!);
      console.log(
        `Unpacked ${count(files.size, 'file')}. Open ${level} in VS Code and press Play.`,
      );
    });
  addFlags(command, unpackFlags);
}
