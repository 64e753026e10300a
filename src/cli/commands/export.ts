import { loadDraco } from '../draco';
import { Option, type Command } from 'commander';
import { baseName, placedIn, type Registry } from '../../core/base';
import { presets, TARGET_NAMES, type Preset, type TargetName } from '../../core/io/exporting';
import { HILLFORT_FILE } from '../../core/review/context';
import { finishedLevel } from '../../core/model/level';
import { corePath, writeAtomically } from '../../node/disk';
import { readLevelFile } from '../../node/recordFiles';
import { registryAround } from '../plugins';
import { warnAbout } from '../print';
import { presetOption, sizeOf, sourcesOfFile } from '../sources';
import { withProgress } from '../status/withProgress';
import { printErrors } from '../usedFiles';

interface Flags {
  readonly output: string;
  readonly preset: Preset;
  readonly for?: TargetName;
  readonly instancing: boolean;
  readonly layer?: string;
  readonly mask?: string;
  readonly splat?: string;
}

async function run(
  registry: Registry,
  file: string,
  flags: Flags,
  command: Command,
): Promise<void> {
  const { output, preset, instancing, layer, mask, splat } = flags;
  // They are large, and no other command needs them.
  const { exporters } = await import('../../core/registry/exporters');
  const known = exporters(await registryAround(file, registry));
  // The longest, so that a plug-in's ".game.json" wins over ".json".
  const [exporter] = [...known.values()]
    .filter(({ extension }) => output.toLowerCase().endsWith(extension))
    .sort((a, b) => b.extension.length - a.extension.length);
  if (!exporter)
    return command.error(`error: -o must end in one of ${[...known.keys()].join(', ')}.`);
  if (HILLFORT_FILE.test(baseName(corePath(output))) || corePath(output) === corePath(file))
    command.error(
      `error: ${output} is the name of a Hillfort file. Choose another, so that none is replaced.`,
    );
  if (preset !== 'gltf' && !exporter.hasAxes) {
    const withAxes = [...known.keys()].filter((extension) => known.get(extension)!.hasAxes);
    command.error(
      `error: --preset is for ${withAxes.join(' and ')}. A ${exporter.extension} file has no axes.`,
    );
  }
  if ((layer ?? mask ?? splat) !== undefined && exporter.extension !== '.png')
    command.error('error: --layer, --mask and --splat write a .png.');
  if (flags.for && exporter.extension !== '.glb') command.error('error: --for writes a .glb.');
  if (flags.for && preset !== 'gltf')
    command.error(`error: --for ${flags.for} takes no --preset: its importer converts the axes.`);
  const warnings: string[] = [];
  const { content, note } = await withProgress(`Reading ${file}`, (progress) => {
    const begin = <T>(read: T): T => (progress(0.3, `Exporting ${output}`), read);
    return exporter.run({
      axes: presets[preset],
      instancing,
      target: flags.for,
      weights: { layer, mask, splat: splat?.split(',') },
      level: async () => begin(finishedLevel(await readLevelFile(file))),
      async sources() {
        const sources = await sourcesOfFile(file, registry);
        // A wrong value is exported as its default, which must not pass without a word.
        await printErrors(registry, sources);
        return begin(sources);
      },
      loadDraco,
      warn: (message) => void warnings.push(message),
    });
  }).catch((error: unknown) => {
    throw placedIn(file, error);
  });
  warnAbout(file, warnings);
  await writeAtomically(output, content);
  console.log(`Exported ${output} (${sizeOf(content)})${note ? `, ${note}` : ''}`);
}

export function addExport(program: Command, registry: Registry): void {
  program
    .command('export')
    .description(
      'Write a level as a .glb scene, plain .json arrays, or a .png, .r16, .r32 or .tif heightmap.',
    )
    .argument('<file>')
    .requiredOption('-o, --output <file>', 'The file to write. Its extension picks the format.')
    .addOption(
      new Option('--for <target>', 'Write a .glb that loses nothing in this program.').choices(
        TARGET_NAMES,
      ),
    )
    .addOption(presetOption())
    .option(
      '--no-instancing',
      'Give each doodad a node of its own, for importers without EXT_mesh_gpu_instancing.',
    )
    .addOption(
      new Option('--layer <id>', 'Write this texture layer as a grey .png.').conflicts([
        'mask',
        'splat',
      ]),
    )
    .addOption(new Option('--mask <id>', 'Write this mask as a grey .png.').conflicts('splat'))
    .option('--splat <a,b,…>', 'Write up to four texture layers as the channels of a .png.')
    .action(run.bind(undefined, registry));
}
