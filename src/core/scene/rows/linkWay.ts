import type { Vec3 } from '../../base/math/transform';
import type { ProjectConfig } from '../../model/config/config';
import { isRowKind, rowKind } from '../../model/graphs/rowKind';
import type { Level } from '../../model/level/level';
import { graphFields, graphsHolding, type Link } from '../graphs/graphs';
import { pathOf } from '../links/linkPath';
import { groundHeight } from '../terrain/ground';
import { rowLine } from './rowLine';

/** The way that a link takes through the world. Unlike `pathOf`, it knows that a row may be curved. */
export function wayOf(level: Level, config: ProjectConfig, link: Link): Vec3[] {
  const isCurved =
    link[0] !== link[1] &&
    link.every((id) => isRowKind(config, level.graphNodes.get(id)!.kind)) &&
    graphFields(level, graphsHolding(level, link)[0], rowKind).curved;
  if (!isCurved) return pathOf(level, link);
  return rowLine(level.graphNodes, link, { curved: true, offset: 0 }).map(([x, above, z]) => [
    x,
    groundHeight(level, x, z) + above,
    z,
  ]);
}
