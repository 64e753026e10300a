import { wallSegments } from '../../../scene/links/walls';
import type { Vec3 } from '../../../base/math/transform';
import { groundHeight } from '../../../scene/terrain/ground';
import { LANDSCAPE, type Rule } from '../rule';
import { between, patrolLinks } from './links';

/** How far along a→b it crosses c→d on the map, if it does. */
function crossing(a: Vec3, b: Vec3, c: Vec3, d: Vec3): number | undefined {
  const [runX, runZ, wallX, wallZ] = [b[0] - a[0], b[2] - a[2], d[0] - c[0], d[2] - c[2]];
  const area = runX * wallZ - runZ * wallX;
  const along = ((c[0] - a[0]) * wallZ - (c[2] - a[2]) * wallX) / area;
  const across = ((c[0] - a[0]) * runZ - (c[2] - a[2]) * runX) / area;
  return along > 0 && along <= 1 && across >= 0 && across <= 1 ? along : undefined;
}

export const patrolThroughWall: Rule = {
  id: 'patrol-through-wall',
  description: 'A patrol crosses a wall.',
  severity: 'warning',
  reads: LANDSCAPE,
  check(_, { scene: { level } }) {
    const links = patrolLinks(level);
    const walls = links.length > 0 ? wallSegments(level) : [];
    return links.flatMap(({ at, from, to }) => {
      for (const wall of walls) {
        const share = crossing(from, to, wall.from, wall.to);
        if (share === undefined) continue;
        const [x, , z] = between(from, to, share);
        return {
          message: 'This patrol runs through a wall.',
          at,
          point: [x, groundHeight(level, x, z) + wall.height, z],
        };
      }
      return [];
    });
  },
};
