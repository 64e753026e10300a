import * as vscode from 'vscode';
import { InputError } from '../../core/base';
import { layersInOrder } from '../../core/scene/terrain';
import { readLevelFile } from '../../node/recordFiles';

const SPLAT_CHANNELS = 4;

/** Asks which of a level's layers or masks to export, and gives the `export` command's flag for it. */
export async function askWeights(title: string, file: string): Promise<string[] | undefined> {
  const { doc: level } = await readLevelFile(file);
  const layers = layersInOrder(level).map(({ id, name }) => ({ id, name: name || id }));
  const splats = [layers.slice(0, SPLAT_CHANNELS), layers.slice(SPLAT_CHANNELS)];
  const choices = [
    ...layers.map(({ id, name }) => ({ label: name, description: 'layer', flag: `--layer=${id}` })),
    ...level.masks
      .sorted()
      .map(([id, { name }]) => ({ label: name || id, description: 'mask', flag: `--mask=${id}` })),
    ...splats
      .filter((splat) => splat.length > 0)
      .map((splat) => ({
        label: 'Splat map',
        description: splat.map(({ name }, channel) => `${'RGBA'[channel]}: ${name}`).join(', '),
        flag: `--splat=${splat.map(({ id }) => id)}`,
      })),
  ];
  if (choices.length === 0) throw new InputError('This level has no texture layer or mask.');
  const chosen = await vscode.window.showQuickPick(choices, {
    title,
    placeHolder: 'What to export',
  });
  return chosen && [chosen.flag];
}
