import { utimes } from 'node:fs/promises';
import type { Command } from 'commander';
import { InputError, type OnProgress, type Registry } from '../../core/base';
import { bake, hasAssets, withCollision } from '../../core/io/baked';
import { presets } from '../../core/io/exporting';
import { bakedAt, isBakeOf, nativeChecksum } from '../../node/bakedFiles';
import { writeAtomically, writeDerived } from '../../node/disk';
import { sourcePathsOf } from '../../runtime/loadLevel';
import { BakeTargets, type Output } from '../bakeTargets';
import { depfileOf, type MakeRule } from '../depfile';
import { decodeWebp } from '../webp';
import { expandPaths, forEachFile } from '../paths';
import { loadDraco } from '../draco';
import { warnAbout } from '../print';
import { presetOption, rootOfFile, sizeOf, sourcesOfFile } from '../sources';
import { withProgress } from '../status/withProgress';
import { pathsOnDisk, printErrors } from '../usedFiles';
import { watchLevels } from '../watch';

interface Flags extends Output {
  readonly assets?: boolean;
  readonly depfile?: string;
  readonly force?: boolean;
  readonly watch?: boolean;
}

/** What a baked file was made from, if baking it again would change nothing. */
async function currentSources(
  file: string,
  target: string,
  { preset, assets = false }: Flags,
): Promise<string[] | undefined> {
  const baked = await bakedAt(target);
  const isSame = baked && hasAssets(baked) === assets;
  return isSame && (await isBakeOf(baked, await rootOfFile(file), file, preset))
    ? sourcePathsOf(baked)
    : undefined;
}

/** Gives the files that the level depends on. */
async function bakeTo(
  registry: Registry,
  file: string,
  target: string,
  { assets, preset, output }: Flags,
  progress: OnProgress,
): Promise<string[]> {
  const warnings: string[] = [];
  const context = { loadDraco, decodeWebp, warn: (message: string) => void warnings.push(message) };
  const read = await sourcesOfFile(file, registry);
  progress(0.25, `Baking ${file}`);
  const sources = assets
    ? await (
        await import('../../core/io/bakedAssets/withAssets')
      ).withAssets(read, presets[preset], context)
    : await withCollision(read, context);
  const bytes = await bake(sources, preset, nativeChecksum);
  warnAbout(file, warnings);
  progress(0.7, `Checking ${file}`);
  await printErrors(registry, read);
  await (target === output ? writeAtomically : writeDerived)(target, bytes);
  console.log(`Baked ${target} (${sizeOf(bytes)})`);
  return [...sources.dependencies.keys()];
}

async function run(
  registry: Registry,
  paths: string[],
  flags: Flags,
  command: Command,
): Promise<void> {
  const levels = (): Promise<string[]> => expandPaths(paths, /\.level\.json$/i, 'level');
  const files = await levels();
  const targets = await BakeTargets.of(paths, files.length, flags);
  const refusal = await targets.refusal(files);
  if (refusal) command.error(`error: ${refusal}`);
  // A plug-in's code is not among the hashed sources.
  const mayBeCurrent = !flags.force && registry.plugins.length === 0;
  const rules = new Map<string, MakeRule>();
  const bakeFile = async (file: string, progress: OnProgress): Promise<string[]> => {
    if (/\.bin$/i.test(file))
      throw new InputError('This is baked already. Give its .level.json.', { file });
    const target = targets.pathFor(file);
    const current = mayBeCurrent ? await currentSources(file, target, flags) : undefined;
    if (current) console.log(`${target} is up to date`);
    const used = current ?? (await bakeTo(registry, file, target, flags, progress));
    if (flags.depfile !== undefined) {
      // Make goes by time, and would otherwise ask for it again and again.
      if (current) await utimes(target, new Date(), new Date());
      rules.set(target, { target, sources: [file, ...(await pathsOnDisk(file, used))] });
      await writeAtomically(flags.depfile, depfileOf([...rules.values()]));
    }
    return used;
  };
  if (!flags.watch) return forEachFile(files, bakeFile);
  await watchLevels(targets.isOneFile ? async () => files : levels, (file) =>
    withProgress(`Reading ${file}`, (progress) => bakeFile(file, progress)),
  );
}

export function addBake(program: Command, registry: Registry): void {
  program
    .command('bake')
    .description('Write NAME.level.bin beside each level, for a game to load.')
    .argument('<paths...>', 'Levels, or folders of them.')
    .option('-o, --output <path>', 'Write one level to this file, or all of them into this folder.')
    .addOption(presetOption())
    .option('--assets', 'Also hold the meshes, textures, sounds, collision and navigation mesh.')
    .option('--depfile <file>', 'Write what each baked file is made from, as rules for Make.')
    .option('--force', 'Also bake a level whose baked file is up to date.')
    .option('--watch', 'Keep running, and bake a level again when it or what it uses changes.')
    .action(run.bind(undefined, registry));
}
