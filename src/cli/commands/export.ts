import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Command } from 'commander';
import { baseName, extensionOf, inFile, round4 } from '../../core/base';
import { presets, type Preset } from '../../core/io/exporting';
import { bakedJson, levelSections } from '../../core/io/baked';
import { encodeHeightPng, encodeHeightR16, exportedHeightRange } from '../../core/io/heightmaps';
import { HILLFORT_FILE } from '../../core/review/context';
import { finishedLevel, type Level } from '../../core/model/level';
import { own } from '../../core/records';
import { corePath, writeAtomically } from '../../node/disk';
import { readLevelFile } from '../../node/recordFiles';
import { warnAbout } from '../print';
import { presetOption, sizeOf, sourcesOfFile } from '../sources';

interface Flags {
  readonly output: string;
  readonly preset: Preset;
  readonly instancing: boolean;
}

type Exporter = (
  file: string,
  flags: Flags,
) => Promise<{ content: Uint8Array | string; note?: string }>;

const loadDraco = (): Promise<unknown> =>
  createRequire(realpathSync(process.argv[1]))('./draco/decoder.cjs')();

const asGlb: Exporter = async (file, { preset, instancing }) => {
  const { exportGlb } = await import('../../core/io/gltf/exportGlb');
  const warnings: string[] = [];
  const warn = (message: string): void => void warnings.push(message);
  const content = await exportGlb(await sourcesOfFile(file), {
    axes: presets[preset],
    instancing,
    loadDraco,
    warn,
  });
  warnAbout(file, warnings);
  return { content };
};

const asJson: Exporter = async (file, { preset }) => {
  const axes = presets[preset];
  return { content: bakedJson({ axes, sections: levelSections(await sourcesOfFile(file), axes) }) };
};

const asHeightmap =
  (encode: (level: Level) => Uint8Array): Exporter =>
  async (file) => {
    const records = await readLevelFile(file);
    return inFile(file, () => {
      const level = finishedLevel(records);
      return {
        content: encode(level),
        note: `, for heights of ${exportedHeightRange(level).map(round4).join(' to ')} m`,
      };
    });
  };

const exporters: Readonly<Record<string, Exporter>> = {
  '.glb': asGlb,
  '.json': asJson,
  '.png': asHeightmap(encodeHeightPng),
  '.r16': asHeightmap(encodeHeightR16),
};

async function run(file: string, flags: Flags, command: Command): Promise<void> {
  const { output, preset } = flags;
  const extension = extensionOf(output);
  const exporter = own(exporters, extension);
  if (!exporter)
    return command.error(`error: -o must end in one of ${Object.keys(exporters).join(', ')}.`);
  if (HILLFORT_FILE.test(baseName(corePath(output))) || corePath(output) === corePath(file))
    command.error(
      `error: ${output} is the name of a Hillfort file. Choose another, so that none is replaced.`,
    );
  if (preset !== 'gltf' && exporter !== asGlb && exporter !== asJson)
    command.error(`error: --preset is for .glb and .json. A ${extension} heightmap has no axes.`);
  const { content, note = '' } = await exporter(file, flags);
  await writeAtomically(output, content);
  console.log(`Exported ${output} (${sizeOf(content)})${note}`);
}

export function addExport(program: Command): void {
  program
    .command('export')
    .description('Write a level as a .glb scene, plain .json arrays, or a .png or .r16 heightmap.')
    .argument('<file>')
    .requiredOption('-o, --output <file>', 'The file to write. Its extension picks the format.')
    .addOption(presetOption())
    .option(
      '--no-instancing',
      'Give each doodad a node of its own, for importers without EXT_mesh_gpu_instancing.',
    )
    .action(run);
}
