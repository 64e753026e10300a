import type { Vec3 } from '../../../base/math/transform';
import { patrol } from '../../../model/components/builtIn/patrol';
import { patrolKind } from '../../../model/graphs/kinds';
import type { Level } from '../../../model/level/level';
import {
  graphAround,
  graphFields,
  predecessorsOf,
  successorsOf,
} from '../../../scene/graphs/graphs';
import { entitiesWith } from '../../../scene/level/scene';
import { nodeTransform } from '../../../scene/links/nodePlace';
import { firstPatrolNode } from '../../../scene/navigation/patrolNodes';
import { slowRule, type Finding } from '../rule';
import { navigationOf, shortfallOf } from './ways';

/** Where a guard may go on to from a node. */
function nodesAfter(level: Level, id: string): readonly string[] {
  const nodes = level.graphNodes;
  const graph = graphAround(nodes, id);
  const onward = successorsOf(nodes, id);
  if (graphFields(level, graph, patrolKind).mode === 'backAndForth')
    return [...onward, ...predecessorsOf(nodes, id)];
  return onward.length > 0
    ? onward
    : graph.nodes.filter((each) => predecessorsOf(nodes, each).length === 0);
}

export const unreachableNode = slowRule({
  id: 'unreachable-node',
  description: 'A guard has no way to a node of its patrol, even with every door open.',
  async checkAtRest(_, survey, pause) {
    const { scene } = survey;
    const { level } = scene;
    const found = new Map<string, Finding>();
    const tried = new Set<string>();
    for (const { name, source, world, archetype } of entitiesWith(scene, patrol.type)) {
      const [{ fields }] = archetype.ofType(patrol);
      const first = firstPatrolNode(level, fields.start, world.position);
      if (fields.movement === 'straight' || first === undefined) continue;
      const navigation = await navigationOf(survey, scene);
      const [graph, { mesh }] = [navigation.graphFor('guard'), navigation];
      const legs: [from: Vec3, to: string][] = [[world.position, first]];
      for (const [from, id] of legs) {
        if (tried.size === tried.add(`${from.join()} ${id}`).size) continue;
        await pause();
        const point = mesh.grounded(nodeTransform(level, id).position);
        const short = shortfallOf(graph, from, mesh.zoneAt(point));
        if (short === undefined) {
          if (fields.movement === 'paths' && from === world.position)
            found.set(` ${source.id}`, {
              message: `${name} is to follow paths, but stands off the navigation mesh.`,
              at: source,
            });
          continue;
        }
        if (short > 0 && !found.has(id)) {
          found.set(id, {
            message: `${name} cannot reach the patrol node "${id}", and gets no nearer than ${short} m.`,
            at: { table: 'graphNodes', id },
            point,
          });
        }
        // A guard goes on from where he stands, so one node out of reach is one warning.
        for (const next of nodesAfter(level, id)) legs.push([short > 0 ? from : point, next]);
      }
    }
    return [...found.values()];
  },
});
