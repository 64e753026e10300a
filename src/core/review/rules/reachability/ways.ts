import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../../base/math/transform';
import { loadCollisionModels } from '../../../io/models/loadCollision';
import { builtObstacles } from '../../../scene/collision/sceneCollision';
import type { Scene } from '../../../scene/level/scene';
import type { NavGraph } from '../../../scene/navigation/navGraph';
import { loadRecast } from '../../../scene/navigation/recast';
import { SceneNavigation } from '../../../scene/navigation/sceneNavigation';
import { scout } from '../../../scene/navigation/scout';
import type { Zone } from '../../../scene/navigation/zone';
import { loadSolids } from '../../../scene/solids/solids';
import type { Survey } from '../survey';

const kept = new WeakMap<Survey, SceneNavigation>();
/** Detour's memory is not JavaScript's to collect. */
const disposal = new FinalizationRegistry<SceneNavigation>((navigation) => navigation.dispose());

/** The level's mesh with every door open. It keeps its tiles from one check to the next. */
export async function navigationOf(survey: Survey, scene: Scene): Promise<SceneNavigation> {
  if (kept.get(survey)?.scene === scene) return kept.get(survey)!;
  const [recast, models] = await Promise.all([
    loadRecast(),
    // Another rule tells what is wrong with a model.
    loadCollisionModels(
      { files: survey.projectContext.project.files, warn: () => undefined },
      scene,
    ),
    loadSolids(scene),
  ]);
  let navigation = kept.get(survey);
  const obstacles = builtObstacles(scene, models);
  if (navigation) navigation.update(scene, obstacles);
  else {
    const { tileCache } = survey.projectContext;
    navigation = new SceneNavigation(recast, scene, obstacles, 'open', tileCache);
    kept.set(survey, navigation);
    disposal.register(survey, navigation);
  }
  return navigation;
}

/** In metres: 0 if there is a way, and `undefined` from a place off the mesh. */
export function shortfallOf(graph: NavGraph, from: Vec3, goal: Zone): number | undefined {
  if (graph.mesh.isOpenGround(from, goal.point)) return 0;
  const [start] = graph.placesIn(graph.mesh.zoneAt(from));
  if (!start) return undefined;
  const { arrives, end } = scout(graph, start, goal);
  return arrives ? 0 : Math.max(0.1, Math.round(10 * vec3.distance(end.point, goal.point)) / 10);
}
