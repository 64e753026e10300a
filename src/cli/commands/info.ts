import type { Command } from 'commander';
import { count, inFile, type Registry } from '../../core/base';
import { levelInfo, type LevelInfo } from '../../core/scene/level';
import { placeableLevel } from '../../core/model/level';
import { projectOfFile, readLevelFile } from '../../node/recordFiles';
import { asLines } from '../print';

/** Each text once, with how often it occurs. */
function tally(texts: readonly string[]): string {
  const amounts = new Map<string, number>();
  for (const text of texts) amounts.set(text, (amounts.get(text) ?? 0) + 1);
  return Array.from(amounts, ([text, amount]) => (amount > 1 ? `${amount} × ${text}` : text)).join(
    ', ',
  );
}

function summary({ name, terrain, doodads, entities, graphs, conflicts }: LevelInfo): string {
  const kinds = Object.entries(doodads.byKind).map(([kind, amount]) => `${amount} ${kind}`);
  const rows = {
    Name: name || '(none)',
    Terrain: terrain
      ? `${terrain.width}×${terrain.depth} samples, ${terrain.spacing} m apart, from ${terrain.minHeight} to ${terrain.maxHeight} m high`
      : 'none',
    Entities: entities.length,
    Doodads: doodads.total > 0 ? `${doodads.total} (${kinds.join(', ')})` : 0,
    Graphs:
      tally(graphs.map(({ kind, nodes }) => `${kind} of ${count(nodes.length, 'node')}`)) || 'none',
    ...(conflicts > 0 && { Conflicts: conflicts }),
  };
  return asLines(Object.entries(rows).map(([label, value]) => label.padEnd(10) + value));
}

export function addInfo(program: Command, registry: Registry): void {
  program
    .command('info')
    .description('Summarise a level.')
    .argument('<file>')
    .option('--json', 'Print data, with every entity in world space.')
    .action(async (file: string, { json }: { json?: boolean }) => {
      const records = await readLevelFile(file);
      const { catalog } = await projectOfFile(file, registry);
      const info = inFile(file, () => levelInfo(placeableLevel(records), catalog));
      console.log(json ? JSON.stringify(info, undefined, 2) : summary(info));
    });
}
