import { groundCoverOf } from '../../scene/cover/groundCover';
import { variationOf } from '../../scene/doodads/planter';
import type { Scene } from '../../scene/level/scene';
import { reachedDensity } from '../../scene/scatter/pattern';
import type { ScatterPlan } from '../../scene/scatter/plans';
import type { Axes } from '../exporting/axes';
import { jsons, numbers, section, texts, type Column, type Section } from './section';

/** Ground cover as its rules and their density maps. A game makes the doodads near its own camera. */
export function coverSections(scene: Scene, { unitsPerMetre }: Axes): Section[] {
  const covers = groundCoverOf(scene);
  if (covers.length === 0) return [];
  const plans = covers.map(({ plan }) => plan);
  const column = (of: (plan: ScatterPlan) => number): Column => numbers('f64', plans.map(of));
  const membersOf = (plan: ScatterPlan): object[] =>
    plan.members.map(({ name, share }) => ({
      kind: name,
      share,
      ...variationOf(scene.catalog, { kind: 'doodad', name }, plan),
    }));
  return [
    section('groundCover', '', {
      id: texts(plans.map(({ id }) => id)),
      seed: numbers(
        'u32',
        plans.map(({ seed }) => seed),
      ),
      density: column((plan) => reachedDensity(plan) / unitsPerMetre ** 2),
      spacing: column(({ spacing }) => spacing * unitsPerMetre),
      drawDistance: column(({ drawDistance }) => drawDistance * unitsPerMetre),
      sink: column(({ sink }) => sink * unitsPerMetre),
      align: column(({ align }) => align),
      edgeScale: column(({ edgeScale }) => edgeScale),
      members: jsons(plans.map(membersOf)),
    }),
    ...covers.map((cover) =>
      section('coverDensity', cover.plan.id, { weight: numbers('u8', cover.readDensityMap()) }),
    ),
  ];
}
