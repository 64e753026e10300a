import { isCutter, type PlacedSolid } from '../../../scene/solids/placedSolid';
import { MAX_CUTTERS, type SceneSolid } from '../../../scene/solids/sceneSolid';
import { LEAST_TREAD, sizeInMetres, stepCount } from '../../../scene/solids/shapes';
import { allSolids, targetsOfCutter } from '../../../scene/solids/solids';
import type { Scene } from '../../../scene/level/scene';
import type { ComponentTest } from '../findByComponent';
import type { Finding, Rule } from '../rule';

/** On the field that is to blame, if the level's own text has it. */
function findingOn(scene: Scene, solid: PlacedSolid, field: string, message: string): Finding[] {
  const { id, name, record, source } = scene.entities.get(solid.entity)!;
  const stored = source.id === id ? record.components?.[solid.component] : undefined;
  const path = stored ? ['components', solid.component, ...(field in stored ? [field] : [])] : [];
  return [{ message: `${name} ${message}`, at: { ...source, path }, point: solid.world.position }];
}

const isSolid: ComponentTest = ({ type }) => type === 'solid';

const eachSolid =
  (check: (solid: SceneSolid, scene: Scene) => Finding[]): Rule['check'] =>
  (_, survey) => {
    if (survey.entitiesWith(isSolid).length === 0) return [];
    const { scene } = survey;
    return allSolids(scene).flatMap((solid) => check(solid, scene));
  };

export const badSolid: Rule = {
  id: 'bad-solid',
  description:
    'A solid has no volume, has an outline that crosses itself, or is past a limit. The other solids are still built.',
  severity: 'warning',
  check: eachSolid(({ placed, cutters }, scene) => {
    const { problem } = placed;
    if (problem)
      return findingOn(scene, placed, problem.field, `${problem.message}. It is left out.`);
    if (cutters.length <= MAX_CUTTERS) return [];
    const message = `has ${cutters.length} cutters, and the limit is ${MAX_CUTTERS}. It is left whole.`;
    return findingOn(scene, placed, 'size', message);
  }),
};

export const idleCutter: Rule = {
  id: 'idle-cutter',
  description: 'A subtracting solid reaches no solid that has the same parent.',
  severity: 'warning',
  check: eachSolid(({ placed }, scene) => {
    if (!isCutter(placed) || placed.problem || placed.fields.cutsTerrain) return [];
    if (targetsOfCutter(scene, placed).length > 0) return [];
    const message =
      'cuts nothing. It cuts only the solids that it overlaps and that have the same parent.';
    return findingOn(scene, placed, 'operation', message);
  }),
};

export const steepStairs: Rule = {
  id: 'steep-stairs',
  description: 'The steps of stairs are too shallow for the player to stand on.',
  severity: 'warning',
  check: eachSolid(({ placed }, scene) => {
    if (placed.fields.shape !== 'stairs' || placed.problem || isCutter(placed)) return [];
    const size = sizeInMetres(placed.fields, placed.world.scale);
    const steps = stepCount(size);
    const needed = steps * LEAST_TREAD;
    if (steps === 1 || size[2] > needed - 1e-6) return [];
    return findingOn(
      scene,
      placed,
      'size',
      `is too steep for the player. Make it ${needed.toFixed(1)} m long.`,
    );
  }),
};
