import { relative } from 'node:path';
import type { Command } from 'commander';
import {
  InputError,
  isLevelPath,
  spelledAsOnDisk,
  withPlace,
  type Registry,
} from '../../core/base';
import { bake, withCollision } from '../../core/io/baked';
import type { Preset, Sources } from '../../core/io/exporting';
import { nativeChecksum } from '../../node/bakedFiles';
import { disk, exists, writeAtomically, writeDerived } from '../../node/disk';
import { bakedPathOf, pathsOf } from '../../runtime/loadPaths';
import { checkFiles } from '../checkFiles';
import { expandPaths, forEachFile } from '../paths';
import { loadDraco } from '../draco';
import { asLines, warnAbout } from '../print';
import { presetOption, rootOfFile, sizeOf, sourcesOfFile } from '../sources';
import { watchLevels, type Bake } from '../watch';

interface Flags {
  readonly output?: string;
  readonly preset: Preset;
  readonly watch?: boolean;
}

async function checkOutput(
  { output, preset }: Flags,
  files: readonly string[],
  command: Command,
): Promise<void> {
  const refuse = (reason: string): never => command.error(`error: ${reason}`);
  if (output === undefined) {
    if (preset !== 'gltf')
      refuse(`--preset ${preset} needs -o, so that it does not replace the cache.`);
    return;
  }
  if (files.length > 1) refuse('-o takes one level at a time.');
  if (/\.json$/i.test(output))
    refuse('-o names the baked file, such as island.level.bin, and not a .json file.');
  const { text } = pathsOf(output);
  if (preset !== 'gltf' && isLevelPath(text) && (await exists(text)))
    refuse(`${output} is the cache of ${text}. Give --preset ${preset} another name or folder.`);
}

/** Prints the errors that `check` finds in a level and what it uses. They do not fail a bake. */
async function printErrors(registry: Registry, { file, dependencies }: Sources): Promise<void> {
  const root = await rootOfFile(file);
  const used = [...dependencies]
    .filter(([, bytes]) => bytes)
    .map(async ([path]) => relative('.', await spelledAsOnDisk(disk, root, path)));
  const lines = (await checkFiles([file, ...(await Promise.all(used))], Infinity, registry))
    .flatMap(({ problems }) => problems)
    .filter(({ severity }) => severity === 'error')
    .map((problem) => withPlace(problem, `error: ${problem.message} [${problem.code}]`));
  if (lines.length > 0) console.error(asLines(lines));
}

async function run(
  registry: Registry,
  paths: string[],
  flags: Flags,
  command: Command,
): Promise<void> {
  const levels = (): Promise<string[]> => expandPaths(paths, /\.level\.json$/i, 'level');
  const files = await levels();
  await checkOutput(flags, files, command);
  const bakeFile: Bake = async (file) => {
    if (/\.bin$/i.test(file))
      throw new InputError('This is baked already. Give its .level.json.', { file });
    const target = flags.output ?? bakedPathOf(file);
    const warn = (message: string): void => warnAbout(file, [message]);
    const read = await sourcesOfFile(file, registry);
    const sources = await withCollision(read, { loadDraco, warn });
    const bytes = await bake(sources, flags.preset, nativeChecksum);
    await (flags.output ? writeAtomically : writeDerived)(target, bytes);
    await printErrors(registry, read);
    console.log(`Baked ${target} (${sizeOf(bytes)})`);
    return [...sources.dependencies.keys()];
  };
  if (flags.watch) await watchLevels(flags.output ? async () => files : levels, bakeFile);
  else await forEachFile(files, async (file) => void (await bakeFile(file)));
}

export function addBake(program: Command, registry: Registry): void {
  program
    .command('bake')
    .description('Write NAME.level.bin beside each level, for a game to load.')
    .argument('<paths...>', 'Levels, or folders of them.')
    .option('-o, --output <file>', 'Write one level here instead.')
    .addOption(presetOption())
    .option('--watch', 'Keep running, and bake a level again when it or what it uses changes.')
    .action(run.bind(undefined, registry));
}
