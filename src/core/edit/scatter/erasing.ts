import { derivedId } from '../../base/ids';
import { boundsOf, lengthOf, type MapPoint } from '../../base/math/plane';
import { restrictionsIn, type Constraint } from '../../model/terrain/constraint';
import type { Level } from '../../model/level/level';
import { Erasure } from '../../model/scatter/sections';
import { withoutDefaults } from '../../records/schema';
import { round2 } from '../../scene/doodads/planter';
import { scatterPlans, type ScatterPlan } from '../../scene/scatter/plans';
import { ruleCellIdsIn, ruleOfCell } from '../../scene/scatter/ruleCells';

const withErasure = (level: Level, id: string, erasure: Erasure): Level => ({
  ...level,
  scatterErasures: level.scatterErasures.set(id, withoutDefaults(Erasure, erasure)),
});

/**
 * Keeps the rules from growing some of their doodads again. Those of other cells are passed over. An
 * erasure's id follows from what it says, so two branches that erase one doodad write one record.
 */
export function withSpotsErased(
  level: Level,
  doodads: readonly { cellId: string; spot: MapPoint }[],
): Level {
  const byCell = new Map<string, Erasure>();
  for (const { cellId, spot } of doodads) {
    const rule = ruleOfCell(cellId);
    if (rule === undefined) continue;
    if (!byCell.has(cellId)) byCell.set(cellId, { rule, spots: [] });
    byCell.get(cellId)!.spots.push(spot);
  }
  if (byCell.size === 0) return level;
  const erasures = [...byCell.values()].map(
    (erasure) => [derivedId(erasure.rule, erasure.spots.join(' ')), erasure] as const,
  );
  return { ...level, scatterErasures: level.scatterErasures.with(erasures) };
}

export interface RuleEraser {
  readonly radius: number;
  /** The kinds to erase. Without them, all. */
  readonly names?: ReadonlySet<string>;
  readonly constraint: Constraint;
  /** Whether the constraint lets it act at a point. */
  isAllowed(x: number, z: number): boolean;
  /** Differs from stroke to stroke. */
  readonly seed: number;
}

/**
 * The dabs of one stroke over the doodads that rules have grown in `level`. Where it takes all that a
 * rule plants, it leaves a clearing, which stays at any density or seed. Otherwise it takes single ones.
 */
export function erasingRules(
  level: Level,
  { radius, names, constraint, isAllowed, seed }: RuleEraser,
): (draft: Level, x: number, z: number) => Level {
  const isWanted = (kind: string): boolean => names?.has(kind) ?? true;
  const strokes = scatterPlans(level).map((plan) => ({
    plan,
    clears: restrictionsIn(constraint) === 0 && plan.members.every(({ name }) => isWanted(name)),
    spots: new Map<string, MapPoint>(),
    isHit: false,
  }));
  const hitBy = ({ id }: ScatterPlan, centre: MapPoint): MapPoint[] =>
    ruleCellIdsIn(level, [id], boundsOf([centre], radius))
      .flatMap((cellId) => [...(level.doodads.get(cellId) ?? [])])
      .filter(
        ({ kind, x, z }) => isWanted(kind) && lengthOf(x - centre[0], z - centre[1]) <= radius,
      )
      .filter(({ x, z }) => isAllowed(x, z))
      .map(({ x, z }) => [x, z]);

  return (draft, x, z) =>
    strokes.reduce((erased, stroke) => {
      const { plan, clears, spots } = stroke;
      const centre: MapPoint = [round2(x), round2(z)];
      const { size } = spots;
      for (const spot of clears ? [centre] : hitBy(plan, centre)) spots.set(String(spot), spot);
      if (spots.size === size) return erased;
      stroke.isHit ||= !clears || plan.groundCover || hitBy(plan, centre).length > 0;
      if (!stroke.isHit) return erased;
      const [first] = spots.keys();
      return withErasure(erased, derivedId(plan.id, seed, first), {
        rule: plan.id,
        radius: clears ? radius : 0,
        spots: [...spots.values()],
      });
    }, draft);
}
