import { withNodes } from '../../src/core/scene/graphs/graphs';
import { emptyLevel } from '../../src/core/model/level/level';
import { writeHeights } from '../../src/core/model/heightfield/heights';
import { withTerrain } from '../../src/core/edit/terrain/addTerrain';

export const rollingHills = (x, z) => 6 + 2.5 * Math.sin(x / 13) * Math.cos(z / 17) + x / 40;

export const levelWithHeights = (size, heightAt = rollingHills) =>
  writeHeights(
    withTerrain(emptyLevel, { width: size, depth: size }),
    Float64Array.from({ length: size * size }, (_, i) => heightAt(i % size, Math.floor(i / size))),
  );

/** Adds a chain of nodes, named by the prefix and 0, 1, 2…, through `[x, z]` points. */
export const withChain = (level, prefix, points, { closed = false, ...fields }) =>
  withNodes(
    level,
    points.map(([x, z], index) => [
      `${prefix}${index}`,
      {
        ...fields,
        position: [x, 0, z],
        next:
          closed || index + 1 < points.length ? [`${prefix}${(index + 1) % points.length}`] : [],
      },
    ]),
  );
