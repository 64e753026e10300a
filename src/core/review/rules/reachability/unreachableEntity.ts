import { add, compose, type Vec3 } from '../../../base/math/transform';
import { interact } from '../../../model/components/builtIn/interact';
import { patrol } from '../../../model/components/builtIn/patrol';
import { trigger } from '../../../model/components/builtIn/trigger';
import { isTeamComponent } from '../../../model/config/reservedNames';
import { collisionShapeOf } from '../../../scene/entities/collisionShapes';
import type { SceneEntity } from '../../../scene/entities/sceneEntity';
import { entitiesWith } from '../../../scene/level/scene';
import { NavObstacle } from '../../../scene/navigation/obstacleGrid';
import { playerStartsOf, type SceneNavigation } from '../../../scene/navigation/sceneNavigation';
import type { Zone } from '../../../scene/navigation/zone';
import { slowRule, type Finding } from '../rule';
import { navigationOf, shortfallOf } from './ways';

/** A trigger that is wider than this, in metres, is a region and not a place to get to. */
const WIDEST_PLACE = 64;
/** How far beyond standing reach the player gets by jumping or leaning. */
const STRETCH: Vec3 = [1, 1.2, 1];

/** Where the player must stand to enter or use an entity. */
function zoneOf(
  navigation: SceneNavigation,
  { id, world, archetype }: SceneEntity,
): Zone | undefined {
  const volumes = archetype
    .ofType(trigger)
    .map(
      ({ fields, transform }) =>
        new NavObstacle(collisionShapeOf(fields, compose(world, transform))).box,
    );
  const zone = navigation.zoneOf(id, world.position, 0, volumes);
  if ([0, 2].some((axis) => zone.max[axis] - zone.min[axis] > WIDEST_PLACE)) return undefined;
  if (navigation.mesh.placesIn(zone).length > 0) return zone;
  return {
    ...zone,
    min: add(zone.min, STRETCH.map((by) => -by) as Vec3),
    max: add(zone.max, STRETCH),
  };
}

export const unreachableEntity = slowRule({
  id: 'unreachable-entity',
  description:
    'The player has no way to an entity with a trigger or an interact, even with every door open.',
  async checkAtRest(_, survey, pause) {
    const { scene } = survey;
    const starts = playerStartsOf(scene);
    const types = [trigger.type, interact.type].filter(
      (type) => !isTeamComponent(scene.catalog.config, type),
    );
    const targets = new Set(types.flatMap((type) => entitiesWith(scene, type)));
    if (starts.length === 0 || targets.size === 0) return [];
    const navigation = await navigationOf(survey, scene);
    const findings: Finding[] = [];
    for (const entity of targets) {
      await pause();
      // An entity that patrols may come to the player, so it is not checked.
      const zone = entity.archetype.ofType(patrol).length === 0 && zoneOf(navigation, entity);
      if (!zone) continue;
      let short = Infinity;
      for (const { position, fields } of starts) {
        if (short === 0) break;
        const [graph, from] = [
          navigation.graphFor('player', fields),
          navigation.mesh.grounded(position),
        ];
        short = Math.min(short, shortfallOf(graph, from, zone) ?? Infinity);
      }
      if (short === 0 || short === Infinity) continue;
      findings.push({
        message: `The player cannot reach ${entity.name}, and gets no nearer than ${short} m.`,
        at: entity.source,
        point: zone.point,
      });
    }
    return findings;
  },
});
