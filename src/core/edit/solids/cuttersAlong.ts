import { isIdPath } from '../../base/ids';
import type { Scene } from '../../scene/level/scene';
import { isCutter } from '../../scene/solids/placedSolid';
import { solidsOf, targetsOfCutter } from '../../scene/solids/solids';

export interface WithCutters {
  readonly ids: string[];
  /** Set if a cutter and a solid that it cuts still end up under different parents. */
  readonly warning?: string;
}

/**
 * For entities that are about to get a parent of their own: they, and the cutters that cut nothing
 * else. A cutter that also cuts a solid outside them stays where it is.
 */
export function withTheirCutters(scene: Scene, ids: readonly string[]): WithCutters {
  const solids = solidsOf(scene);
  const going = new Set(ids);
  const own = ids.flatMap((id) => solids.get(id) ?? []);
  // A solid whose parent moves too keeps its siblings, and so its cutters.
  const cutters = own
    .filter(({ placed }) => !going.has(placed.parent))
    .flatMap(({ placed, cutters }) => (isCutter(placed) ? placed : cutters));
  let warning: string | undefined;
  for (const cutter of new Set(cutters)) {
    const targets = targetsOfCutter(scene, cutter).map(({ entity }) => entity);
    if (!isIdPath(cutter.entity) && targets.every((id) => going.has(id))) going.add(cutter.entity);
    const parted = targets.find((id) => going.has(id) !== going.has(cutter.entity));
    if (parted === undefined) continue;
    const [name, target] = [cutter.entity, parted].map((id) => scene.entities.get(id)!.name);
    warning ??= `${name} no longer cuts ${target}, since they have different parents now. Undo, and select the cutter with all that it cuts.`;
  }
  return { ids: [...going], warning };
}
