import { Option } from 'commander';
import { PRESET_NAMES, readSources, type Sources } from '../core/io/exporting';
import { levelFormat } from '../core/model/level';
import { megabytes, readBytes, type Registry } from '../core/base';
import { findProjectRoot } from '../core/io/project';
import { corePath, disk } from '../node/disk';
import { assertNamedAs } from '../node/recordFiles';
import { warnAbout } from './print';

export const presetOption = (): Option =>
  new Option('--preset <name>', 'The axes and unit of length.')
    .choices(PRESET_NAMES)
    .default('gltf');

export const sizeOf = ({ length }: { length: number }): string =>
  length < 1e5 ? `${Math.ceil(length / 1e3)} kB` : megabytes(length);

export const rootOfFile = (file: string): Promise<string> => findProjectRoot(disk, corePath(file));

/** Reads a level with what it uses, and warns of what is missing. */
export async function sourcesOfFile(file: string, registry: Registry): Promise<Sources> {
  assertNamedAs(levelFormat, file);
  const sources = await readSources(
    disk,
    await rootOfFile(file),
    file,
    await readBytes(disk, file),
    // What is baked or packed must not depend on whether plug-ins are trusted.
    { plugins: registry.plugins },
  );
  warnAbout(file, sources.warnings);
  return sources;
}
