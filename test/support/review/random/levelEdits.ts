import { scatter } from '../../../../src/core/edit/filters/scatter';
import { setNodeProperty } from '../../../../src/core/edit/fields/nodeProperties';
import {
  extendGraph,
  insertNode,
  linkNodes,
  reverseLinks,
  slideNode,
  unlink,
} from '../../../../src/core/edit/graphs/operations';
import { group, reparent, ungroup } from '../../../../src/core/edit/selection/hierarchy';
import { withTerrain } from '../../../../src/core/edit/terrain/addTerrain';
import { doodadThing, withDoodadsChanged } from '../../../../src/core/edit/things/doodadThings';
import { idOf, moveThings, thingTransform } from '../../../../src/core/edit/things/things';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import { wallKind } from '../../../../src/core/model/graphs/kinds';
import { withDefaults } from '../../../../src/core/records/schema';
import { cellIdAt } from '../../../../src/core/scene/doodads/doodads';
import { levelOf } from '../../headlessEditor';
import { doodad, plant, remove, setEntity } from '../levels';

const { config } = emptyCatalog;

const fill = (level, group, seed) =>
  scatter.run(level, withDefaults(scatter.params, { group, seed, density: 0.006, yaw: 360 }), {
    constraint: {},
    catalog: emptyCatalog,
    progress() {},
  });

const chain = (kind, prefix, z, length) =>
  Array.from({ length }, (_, i) => [
    `${prefix}${i}`,
    { kind, position: [5 + 10 * i, 0, z], ...(i + 1 < length && { next: [`${prefix}${i + 1}`] }) },
  ]);

const unfilled = withTerrain(
  levelOf({
    entities: {
      camp: { name: 'Camp', position: [10, 0, 10], rotation: [0, 90, 0] },
      tent: { name: 'Tent', object: 'hut', parent: 'camp', position: [2, 0, 0] },
      flag: { name: 'Flag', object: 'banner', parent: 'tent', position: [0, 3, 1] },
      fire: { name: 'Fire', object: 'torch', parent: 'camp' },
      yard: { name: 'Yard', position: [40, 0, 20], rotation: [0, 30, 0], scale: [2, 2, 2] },
      cart: { name: 'Cart', object: 'wagon', parent: 'yard', position: [1, 0, 1] },
      well: { name: 'Well', object: 'shaft', anchor: 'ground', position: [50, 0, 5] },
      guard: {
        name: 'Guard',
        position: [5, 0, 25],
        components: { route: { type: 'patrol', start: 'p1' } },
      },
    },
    graphNodes: Object.fromEntries([
      ...chain('patrol', 'p', 25, 3),
      ...chain('wall', 'w', 28, 3),
      ...chain('wall', 'v', 31, 2),
    ]),
    doodadGroups: { forest: { members: { oak: 1, pine: 3 } }, scrub: { members: { bush: 1 } } },
  }),
  { width: 65, depth: 33 },
);

/** It has filled doodads, painted ones, and a row of posts that all look the same. */
export const baseLevel = plant(
  ...Array.from({ length: 12 }, (_, i) => doodad(20 + 2 * i, 2, { kind: 'post' })),
  ...Array.from({ length: 4 }, (_, i) => doodad(9 + 13 * i, 17, { yaw: 50 * i, scale: 1.1 })),
)(fill(unfilled, 'forest', 1));

const doodadsOf = (level) => level.doodads.sorted().flatMap(([, cell]) => [...cell]);
export const baseDoodads = doodadsOf(baseLevel);

const thingOf = (one) => doodadThing(cellIdAt(one.x, one.z), one);
const fateOf = (branch, index) =>
  branch.fates.has(index) ? branch.fates.get(index) : baseDoodads[index];

/** Edits a run of the base's doodads one by one, and notes what each has become. */
const byHand = (edit) => (branch) => {
  const first = branch.below(baseDoodads.length);
  const last = Math.min(first + branch.pick([1, 1, 2, 12]), baseDoodads.length);
  let level = branch.doc;
  for (let index = first; index < last; index++) {
    const old = fateOf(branch, index);
    if (!old) continue;
    const before = new Set(doodadsOf(level).map((one) => JSON.stringify(one)));
    level = edit(level, thingOf(old), branch);
    const fate = doodadsOf(level).find((one) => !before.has(JSON.stringify(one)));
    branch.fates.set(index, fate ?? null);
  }
  return level;
};

const shifted = (level, thing, branch, reach) => {
  const world = thingTransform(level, thing);
  const step = () => Math.round((branch.random() - 0.5) * reach * 1e3) / 1e3;
  const [x, y, z] = world.position;
  return moveThings(level, new Map([[thing, { ...world, position: [x + step(), y, z + step()] }]]));
};

const spot = (branch) => [branch.below(6400) / 100, branch.below(3200) / 100];
const entity = (branch) => branch.pick(branch.ids('entities'));
const node = (branch) => branch.pick(branch.ids('graphNodes'));

const withLink = (edit) => (branch) => {
  const links = branch.doc.graphNodes
    .sorted()
    .flatMap(([id, { next = [] }]) => next.map((to) => [id, to]));
  return links.length > 0 ? edit(branch.pick(links), branch) : undefined;
};

const ENTITY_EDITS = {
  move: (branch) => shifted(branch.doc, `entities/${entity(branch)}`, branch, 20),
  turn: (branch) =>
    setEntity(entity(branch), { rotation: [0, 1 + branch.below(170), 0] })(branch.doc),
  retitle(branch) {
    const id = entity(branch);
    branch.unrecognisable.add(`entities/${id}`);
    return setEntity(id, { name: `Name ${branch.newId()}` })(branch.doc);
  },
  group: (branch) =>
    group(branch.doc, [...new Set([entity(branch), entity(branch)])], branch.newId()),
  ungroup: (branch) => ungroup(branch.doc, [entity(branch)], emptyCatalog).level,
  reparent: (branch) =>
    reparent(branch.doc, [entity(branch)], branch.pick([entity(branch), undefined])),
  removeEntity: (branch) =>
    branch.doc.entities.size > 5
      ? remove(`entities/${branch.pick(['flag', 'tent', 'well', 'yard'])}`)(branch.doc)
      : undefined,
  renameEntity: (branch) => branch.rename('entities'),
};

const GRAPH_EDITS = {
  split: withLink((link, branch) =>
    insertNode(branch.doc, config, link, branch.newId(), spot(branch)),
  ),
  cut: withLink((link, branch) => unlink(branch.doc, [link])),
  reverse: withLink((link, branch) => reverseLinks(branch.doc, [link])),
  extend: (branch) => extendGraph(branch.doc, config, node(branch), branch.newId(), spot(branch)),
  join: (branch) => linkNodes(branch.doc, config, [node(branch), node(branch)]),
  slide(branch) {
    const id = node(branch);
    branch.unrecognisable.add(`graphNodes/${id}`);
    return slideNode(branch.doc, id, spot(branch));
  },
  height(branch) {
    const walls = branch
      .ids('graphNodes')
      .filter((id) => branch.doc.graphNodes.get(id).kind === 'wall');
    const height = branch.pick([5, 8]);
    return setNodeProperty(
      branch.doc,
      wallKind,
      walls.length > 0 ? [branch.pick(walls)] : [],
      'height',
      () => height,
    );
  },
  removeNode: (branch) => remove(`graphNodes/${node(branch)}`)(branch.doc),
  renameNode: (branch) => branch.rename('graphNodes'),
};

const DOODAD_EDITS = {
  moveDoodads: byHand((level, thing, branch) =>
    shifted(level, thing, branch, branch.pick([4, 200])),
  ),
  turnDoodads: byHand(
    (level, thing, branch) =>
      withDoodadsChanged(level, [idOf(thing)], (one) => ({
        ...one,
        yaw: one.yaw + 0.5 + branch.below(90),
      })).level,
  ),
  eraseDoodads: byHand((level, thing) => remove(thing)(level)),
  paint(branch) {
    const painted = () =>
      doodad(...spot(branch), { yaw: branch.below(360) + 0.25, scale: 0.5 + branch.side / 4 });
    return plant(...Array.from({ length: 1 + branch.below(6) }, painted))(branch.doc);
  },
  fill(branch) {
    const group = branch.pick(['forest', 'scrub']);
    branch.fills.add(group);
    baseDoodads.forEach(
      (_, index) => fateOf(branch, index)?.source === group && branch.fates.set(index, null),
    );
    return fill(branch.doc, group, 2 + branch.below(3));
  },
};

/** Most pairs keep to one kind of work, so that they meet often. */
export const levelEdits = [
  ENTITY_EDITS,
  GRAPH_EDITS,
  DOODAD_EDITS,
  { ...ENTITY_EDITS, ...GRAPH_EDITS, ...DOODAD_EDITS },
  { move: ENTITY_EDITS.move, turn: ENTITY_EDITS.turn, group: ENTITY_EDITS.group },
  { split: GRAPH_EDITS.split, height: GRAPH_EDITS.height, renameNode: GRAPH_EDITS.renameNode },
];
