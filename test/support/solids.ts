import { emptyCatalog } from '../../src/core/model/catalog/catalog';
import { emptyLevel } from '../../src/core/model/level/level';
import { Table } from '../../src/core/records/table';
import { resolveScene } from '../../src/core/scene/level/scene';

export const solidAt = (position, size, fields = {}, entity = {}) => ({
  position,
  ...entity,
  components: { solid: { type: 'solid', size, ...fields } },
});

export const cutterAt = (position, size, fields = {}, entity = {}) =>
  solidAt(position, size, { operation: 'subtract', ...fields }, entity);

export const levelWith = (entities) => ({
  ...emptyLevel,
  entities: Table.of(Object.entries(entities)),
});

export const sceneWith = (entities) => resolveScene(levelWith(entities), emptyCatalog);

/** Negative for a mesh that is inside out. */
export function volumeOf({ positions, indices }): number {
  let volume = 0;
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => positions.subarray(3 * indices[at + corner]));
    volume +=
      a[0] * (b[1] * c[2] - b[2] * c[1]) +
      a[1] * (b[2] * c[0] - b[0] * c[2]) +
      a[2] * (b[0] * c[1] - b[1] * c[0]);
  }
  return volume / 6;
}

/** Whether every edge is walked exactly once in each direction. */
export function isWatertight({ indices }): boolean {
  const edges = Array.from(indices, (from, at) => [from, indices[at % 3 === 2 ? at - 2 : at + 1]]);
  const walked = new Set(edges.map(String));
  return walked.size === edges.length && edges.every(([from, to]) => walked.has(`${to},${from}`));
}
