import type { MapBounds } from '../../base/math/plane';
import { lerp } from '../../base/math/scalar';
import { scramble } from '../../base/random';
import type { Doodad } from '../../model/doodads/cell';
import { Planter, round2 } from '../doodads/planter';
import type { Habitat } from './habitat';
import type { Land } from './land';
import { forSpots } from './pattern';
import type { ScatterPlan } from './plans';

/** A rule's doodads in an area. Each has random numbers of its own, so none depends on another. */
export function sow(
  { level, catalog }: Pick<Land, 'level' | 'catalog'>,
  plan: ScatterPlan,
  area: MapBounds,
  habitat: Habitat,
): Doodad[] {
  let state = 0;
  const random = (): number => scramble((state = (state + 0x9e3779b9) | 0)) / 2 ** 32;
  const planter = new Planter(
    level,
    catalog,
    { kind: 'doodad', members: plan.members },
    plan,
    random,
  );
  const doodads: Doodad[] = [];
  forSpots(plan, area, (x, z, bits) => {
    state = bits | 0;
    const chance = habitat(x, z);
    if (random() >= chance) return;
    const doodad = planter.plant(x, z);
    const shrunk = lerp(plan.edgeScale, 1, chance);
    doodads.push(
      shrunk < 1 ? { ...doodad, scale: round2(doodad.scale * shrunk) || doodad.scale } : doodad,
    );
  });
  return doodads;
}
