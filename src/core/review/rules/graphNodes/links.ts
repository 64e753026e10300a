import { kindOfNode } from '../../../model/graphs/graphNode';
import { graphsOf, type Link } from '../../../scene/graphs/graphs';
import { nodeTransform } from '../../../scene/links/nodePlace';
import type { Level } from '../../../model/level/level';
import type { Vec3 } from '../../../base/math/transform';
import type { Location } from '../../../records/problem';

/** The item of `next` that makes a link. */
export const linkLocation = (level: Level, [from, to]: Link): Location => ({
  table: 'graphNodes',
  id: from,
  path: ['next', level.graphNodes.get(from)!.next!.indexOf(to)],
});

export const patrolLinks = (level: Level): { at: Location; from: Vec3; to: Vec3 }[] =>
  graphsOf(level)
    .flatMap(({ links }) => links)
    .filter((link) => link.every((id) => kindOfNode(level.graphNodes.get(id)!) === 'patrol'))
    .map((link) => {
      const [from, to] = link.map((id) => nodeTransform(level, id).position);
      return { at: linkLocation(level, link), from, to };
    });

export const between = (from: Vec3, to: Vec3, share: number): Vec3 =>
  from.map((value, axis) => value + (to[axis] - value) * share) as Vec3;
