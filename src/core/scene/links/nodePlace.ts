import type { Level } from '../../model/level/level';
import { transformOf, withTransform, type Transform } from '../../base/math/transform';
import { groundHeight } from '../terrain/ground';
import { baseHeight } from '../graphs/baseHeight';
import { isCourseNode } from '../graphs/curve';
import type { GraphNode } from '../../model/graphs/graphNode';

/** Roads and rivers shape the ground, so their own nodes cannot stand on it: they use the base. */
function lifted(level: Level, node: GraphNode, transform: Transform, sign: number): Transform {
  const [x, y, z] = transform.position;
  const footing = (isCourseNode(node) ? baseHeight : groundHeight)(level, x, z);
  return { ...transform, position: [x, y + sign * footing, z] };
}

/** In world space. */
export function nodeTransform(level: Level, id: string): Transform {
  const node = level.graphNodes.get(id)!;
  return lifted(level, node, transformOf(node), 1);
}

/** The node as it must be stored to stand at `world`. */
export const nodePlacedAt = (level: Level, node: GraphNode, world: Transform): GraphNode =>
  withTransform(node, lifted(level, node, world, -1));
