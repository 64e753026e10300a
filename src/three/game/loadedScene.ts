import { eulerOf, InputError, type Quat } from '../../core/base';
import { numbersIn } from '../../core/io/baked';
import { presetOf } from '../../core/io/exporting';
import { DoodadCell, type Doodad } from '../../core/model/doodads';
import { layerChannel, writeSamples } from '../../core/model/heightfield';
import type { Level } from '../../core/model/level';
import { Table } from '../../core/records';
import { withCoverDensity } from '../../core/scene/cover';
import { cellIdAt, resolveCells } from '../../core/scene/doodads';
import { resolveScene, type Scene } from '../../core/scene/level';
import { groundHeight } from '../../core/scene/terrain';
import type { LoadedLevel } from '../../runtime/loadedLevel';

function doodadCells({ doodads }: LoadedLevel, level: Level): Table<DoodadCell> {
  const cells = new Map<string, Doodad[]>();
  for (const [kind, { count, positions, quaternions, scales }] of doodads) {
    for (let at = 0; at < count; at++) {
      const [x, y, z] = positions.subarray(3 * at, 3 * at + 3);
      const [pitch, yaw, roll] = eulerOf(
        [...quaternions.subarray(4 * at, 4 * at + 4)] as Quat,
        [0, 0, 0],
      );
      const id = cellIdAt(x, z);
      if (!cells.has(id)) cells.set(id, []);
      const above = y - groundHeight(level, x, z);
      cells
        .get(id)!
        .push({ kind, x, y: above, z, yaw, pitch, roll, scale: scales[at], source: '' });
    }
  }
  return Table.of([...cells].map(([id, held]) => [id, DoodadCell.of(held)]));
}

/** The Scene that a game plays, with the paint, ground cover and doodads that a baked file keeps only as columns. */
export async function loadedScene(loaded: LoadedLevel): Promise<Scene> {
  if (presetOf(loaded.axes) !== 'gltf')
    throw new InputError(
      "three.js has glTF's axes, and this level has others. Bake it without a preset.",
    );
  const { level: played, catalog } = await loaded.playable();
  // The live link sends the level as it is stored.
  if (loaded.section('link')) return resolveScene(played, catalog);
  const painted = (loaded.terrain?.layers ?? []).reduce(
    (level, { id, weights }) => writeSamples(level, layerChannel(id), weights),
    played,
  );
  const covered = loaded
    .sectionsOf('coverDensity')
    .reduce(
      (level, map) => withCoverDensity(level, map.name, numbersIn(map, 'weight', 'u8', map.rows)),
      painted,
    );
  const scene = resolveScene(covered, catalog);
  // The columns hold the derived doodads too, so they replace any that the Scene has derived again.
  return {
    ...scene,
    doodads: resolveCells({ ...painted, doodads: doodadCells(loaded, scene.level) }),
  };
}
