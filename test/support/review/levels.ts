import {
  cellIdAt,
  withDoodadsAdded,
  withDoodadsRemoved,
} from '../../../src/core/scene/doodads/doodads';
import { withEntities } from '../../../src/core/model/level/entities';
import { levelFormat } from '../../../src/core/model/level/level';
import { deleteThings, thingExists } from '../../../src/core/edit/things/things';
import { emptyCatalog } from '../../../src/core/model/catalog/catalog';
import { applyChange } from '../../../src/core/records/change';
import { writeDocument } from '../../../src/core/records/writeDocument';
import {
  layerChannel,
  readSamples,
  withAllChunks,
  writeSamples,
} from '../../../src/core/model/heightfield/channel';
import { readHeights, writeHeights } from '../../../src/core/model/heightfield/heights';
import { withTerrain } from '../../../src/core/edit/terrain/addTerrain';
import { levelOf } from '../headlessEditor';

export const levelKind = { format: levelFormat, catalog: emptyCatalog };

export const textOf = (level) => writeDocument(levelFormat, level);

export const square = (column, row, side) => ({ column, row, width: side, depth: side });

export const doodad = (x, z, fields) => ({
  ...{ kind: 'pine', x, y: 0, z, yaw: 0, scale: 1, pitch: 0, roll: 0, source: '' },
  ...fields,
});

// Each of these makes an edit: a function from a level to a level.
export const raise = (region, metres) => (level) =>
  writeHeights(
    level,
    readHeights(level, region).map((height) => height + metres),
    region,
  );

export const paint =
  (region, weight, layer = 'sand') =>
  (level) =>
    writeSamples(
      level,
      layerChannel(layer),
      readSamples(level, layerChannel(layer), region).fill(weight),
      region,
    );

export const plant =
  (...doodads) =>
  (level) =>
    withDoodadsAdded(level, doodads);

/** Removes the doodads at `x` in the northernmost cells, or only those of one kind. */
export const fell = (x, kind?) => (level) =>
  withDoodadsRemoved(level, [cellIdAt(x, 0)], (one) => one.x === x && (!kind || one.kind === kind));

export const setEntity = (id, fields) => (level) =>
  withEntities(level, [[id, { ...level.entities.get(id), ...fields }]]);

export const setRecord = (table, id, record) => (doc) => ({
  ...doc,
  [table]: doc[table].set(id, record),
});

export const link = (from, to) => (level) => {
  const node = level.graphNodes.get(from);
  return setRecord('graphNodes', from, { ...node, next: [...new Set([...(node.next ?? []), to])] })(
    level,
  );
};

export const remove = (thing) => (level) =>
  thingExists(level, thing)
    ? applyChange(level, deleteThings(level, [thing], emptyCatalog))
    : level;

export const inTurn =
  (...edits) =>
  (level) =>
    edits.reduce((draft, edit) => edit(draft), level);

/** A small level with a little of everything. */
export function camp(size = 65) {
  const level = levelOf({
    entities: {
      camp: { name: 'Camp', position: [10, 0, 10] },
      tent: { name: 'Tent', object: 'crate', parent: 'camp', position: [2, 0, 0] },
      gate: { name: 'North gate', object: 'tower', anchor: 'ground', position: [30, 0, 20] },
      well: { name: 'Well', object: 'crate', anchor: 'ground', position: [40, 0, 30] },
    },
    graphNodes: {
      p1: { kind: 'patrol', position: [5, 0, 40], next: ['p2'] },
      p2: { kind: 'patrol', position: [15, 0, 40] },
      p3: { kind: 'patrol', position: [25, 0, 40] },
      p4: { kind: 'patrol', position: [35, 0, 40] },
    },
    layers: { sand: { name: 'Sand', color: '#d8c690' } },
  });
  const land = withAllChunks(
    withTerrain(level, { width: size, depth: size }),
    layerChannel('sand'),
  );
  return plant(doodad(50, 8, { yaw: 40 }), doodad(54, 12, { yaw: 200 }))(land);
}
