// Judges a merge from the plain JSON of its files and from what each branch is known to have done.
// It imports nothing of Hillfort's, so that it cannot share a mistake with the merge.
import assert from 'node:assert/strict';
import { isDeepStrictEqual as same } from 'node:util';

const TABLES = ['entities', 'graphNodes', 'nodes', 'wires', 'variables'];
const PLACEMENT = ['parent', 'anchor', 'position', 'rotation', 'scale'];
const CLASH = Symbol('clash');

/** A file with every id as the base has it. A new id is the old one with `-x` or `-y`. */
export const plain = (text) =>
  JSON.parse(text.replace(/^\s*\/\/.*$/gm, '').replace(/"(\w+)-[xy]"/g, '"$1"'));

const threeWay = (base, a, b) => (same(a, base) ? b : same(b, base) || same(a, b) ? a : CLASH);
const keysOf = (...objects) => [...new Set(objects.flatMap((object) => Object.keys(object ?? {})))];

/** A record as `path: value`, with an entry for each link. */
function flat(record, prefix = '') {
  const entries = Object.entries(record).flatMap(([key, value]) => {
    if (key === 'next') return value.map((id) => [`next.${id}`, true]);
    const isNested = typeof value === 'object' && !Array.isArray(value);
    return isNested ? Object.entries(flat(value, `${prefix}${key}.`)) : [[prefix + key, value]];
  });
  return Object.fromEntries(entries);
}

/** Where an entity stands. Entities here only turn about y, and scale evenly. */
function worldOf(entities, id) {
  const { parent, position: [x, y, z] = [0, 0, 0], rotation, scale } = entities[id];
  const above = parent ? worldOf(entities, parent) : { x: 0, y: 0, z: 0, turn: 0, size: 1 };
  const [sin, cos] = [Math.sin(above.turn), Math.cos(above.turn)];
  return {
    x: above.x + above.size * (x * cos + z * sin),
    y: above.y + above.size * y,
    z: above.z + above.size * (z * cos - x * sin),
    turn: above.turn + ((rotation?.[1] ?? 0) * Math.PI) / 180,
    size: above.size * (scale?.[0] ?? 1),
  };
}

const standsAlike = (a, b) =>
  Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z, a.size - b.size, Math.sin((a.turn - b.turn) / 2)) <
  0.01;

/** The sets of nodes that links join. */
function graphsIn(nodes = {}) {
  let graphs = Object.keys(nodes).map((id) => [id]);
  for (const [from, { next = [] }] of Object.entries(nodes)) {
    for (const to of next) {
      const joined = graphs.filter((graph) => graph.includes(from) || graph.includes(to));
      graphs = [...graphs.filter((graph) => !joined.includes(graph)), joined.flat()];
    }
  }
  return graphs;
}

const tupleOf = ({ kind, x, y, z, yaw, scale, pitch, roll }) => [
  kind,
  x,
  y,
  z,
  yaw,
  scale,
  pitch,
  roll,
];
const padded = ([kind, x, y, z, yaw = 0, scale = 1, pitch = 0, roll = 0]) => [
  kind,
  x,
  y,
  z,
  yaw,
  scale,
  pitch,
  roll,
];
const tuplesIn = (file) => Object.values(file.doodads ?? {}).flat();
const sorted = (tuples) => tuples.map((tuple) => padded(tuple).join()).sort();

export class Oracle {
  /** What must be reported, as `table/id`, `doodad x,z` or `fill GROUP`. */
  clashes = new Set();

  /** `branches` have a `text`, their `renames`, and the `fates` of `baseDoodads`. */
  constructor(
    baseText,
    public branches,
    public baseDoodads,
  ) {
    this.files = [baseText, ...branches.map(({ text }) => text)].map(plain);
    for (const table of TABLES)
      for (const id of keysOf(...this.files.map((file) => file[table])))
        if (this.expectedRecord(table, id) === CLASH) this.clashes.add(`${table}/${id}`);
    this.findSplitLinks();
    baseDoodads.forEach((base, index) => {
      if (this.expectedDoodad(index) === CLASH) this.clashes.add(`doodad ${base.x},${base.z}`);
    });
    for (const fill of branches[0].fills) {
      const [a, b] = [1, 2].map((side) => sorted(this.filled(side, fill)));
      if (branches[1].fills.has(fill) && !same(a, b)) this.clashes.add(`fill ${fill}`);
    }
  }

  filled = (side, fill) => tuplesIn(this.files[side]).filter((tuple) => tuple[8] === fill);

  expectedId(table, id) {
    return threeWay(id, ...this.branches.map(({ renames }) => renames.get(`${table}/${id}`) ?? id));
  }

  /** Its fields. Where a move met a regrouping, `world` stands in for the transform. */
  expectedRecord(table, id) {
    const records = this.files.map((file) => file[table]?.[id]);
    const newId = this.expectedId(table, id);
    if (newId === CLASH) return CLASH;
    if (table === 'wires' || records.includes(undefined)) {
      const record = threeWay(...records);
      if (record === undefined && newId !== id) return CLASH;
      return record === CLASH || record === undefined ? record : flat(record);
    }
    const [base, a, b] = records.map((record) => flat(record));
    const expected = Object.fromEntries(
      keysOf(base, a, b).map((key) => [key, threeWay(base[key], a[key], b[key])]),
    );
    const some = (keys) => [base, a, b].map((record) => keys.map((key) => record[key]));
    const [was, ...frames] = some(['parent', 'anchor']);
    if (table === 'entities' && !same(...frames) && threeWay(...some(PLACEMENT)) === CLASH) {
      const worlds = this.files.map(({ entities }) => worldOf(entities, id));
      const mover = 1 + frames.findIndex((frame) => same(frame, was));
      if (mover === 0 || !standsAlike(worlds[0], worlds[3 - mover])) return CLASH;
      Object.assign(expected, {
        position: undefined,
        rotation: undefined,
        scale: undefined,
        world: worlds[mover],
      });
    }
    if (Object.values(expected).includes(CLASH)) return CLASH;
    return Object.fromEntries(Object.entries(expected).filter(([, value]) => value !== undefined));
  }

  /** A link that both sides led through new nodes of their own. */
  findSplitLinks() {
    const [base, ...sides] = this.files.map((file) => file.graphNodes ?? {});
    const isSplit = (nodes, from, to) =>
      (nodes[from]?.next ?? []).some(
        (id) => !base[id] && (nodes[id].next?.includes(to) ?? false),
      ) && !nodes[from].next.includes(to);
    for (const [from, { next = [] }] of Object.entries(base))
      if (next.some((to) => sides.every((nodes) => isSplit(nodes, from, to))))
        this.clashes.add(`graphNodes/${from}`);
  }

  expectedDoodad(index) {
    const base = this.baseDoodads[index];
    const all = [
      base,
      ...this.branches.map(({ fates }) => (fates.has(index) ? fates.get(index) : base)),
    ];
    if (all.includes(null)) return threeWay(...all.map((one) => one && tupleOf(one)));
    const parts = [
      [0, 1],
      [1, 4],
      [4, 5],
      [5, 8],
    ].map((part) => threeWay(...all.map((one) => tupleOf(one).slice(...part))));
    return parts.includes(CLASH) ? CLASH : parts.flat();
  }

  /** What the conflicts of a merged text name, in the words of `clashes`. */
  static reportedIn(text) {
    const conflicts = Object.values(plain(text).conflicts ?? {});
    return new Set(
      conflicts.flatMap((conflict) => {
        if (conflict.table !== 'doodads')
          return [conflict, ...(conflict.also ?? [])].map(({ table, id }) => `${table}/${id}`);
        const [old] = conflict.base ?? [];
        return old
          ? `doodad ${old[1]},${old[3]}`
          : `fill ${[...conflict.ours, ...conflict.theirs][0][8]}`;
      }),
    );
  }

  assertReported(text) {
    const reported = Oracle.reportedIn(text);
    for (const clash of this.clashes) assert.ok(reported.has(clash), `${clash} is not reported`);
    for (const name of reported)
      assert.ok(name.includes('/') || this.clashes.has(name), `${name} is reported needlessly`);
  }

  /** For a text without conflicts. What is in `disputed` was chosen, from the side `chosen` if it is given. */
  assertWhole(text, disputed = new Set(), chosen?) {
    const merged = plain(text);
    const written = JSON.parse(text.replace(/^\s*\/\/.*$/gm, ''));
    for (const table of TABLES) {
      assert.equal(
        keysOf(written[table]).length,
        keysOf(merged[table]).length,
        `${table} has one twice`,
      );
      for (const id of keysOf(merged[table], ...this.files.map((file) => file[table]))) {
        if (disputed.has(`${table}/${id}`)) continue;
        this.assertRecord(merged, table, id, disputed);
        if (merged[table]?.[id])
          assert.ok(this.expectedId(table, id) in written[table], `${id} has the wrong id`);
      }
    }
    if (disputed.size === 0) {
      for (const graph of graphsIn(merged.graphNodes))
        assert.equal(
          new Set(graph.map((id) => merged.graphNodes[id].height)).size,
          1,
          'A wall has two heights',
        );
      for (const { comment } of this.branches) {
        const { table, id } = comment;
        const pattern = new RegExp(
          `${comment.text}\n(\\s*//.*\n)?\\s*"${this.expectedId(table, id)}"`,
        );
        if (merged[table][id]) assert.match(text, pattern);
      }
    }
    this.assertDoodads(merged, chosen);
  }

  assertRecord(merged, table, id, disputed) {
    const [expected, record] = [this.expectedRecord(table, id), merged[table]?.[id]];
    const touches = (fields) =>
      Object.entries(fields ?? {}).some(([key, value]) =>
        TABLES.some((other) =>
          disputed.has(`${other}/${key.startsWith('next.') ? key.slice(5) : value}`),
        ),
      );
    // Whatever refers to a record goes, or comes back, with it.
    if (touches(expected) || (record && touches(flat(record)))) return;
    if (!expected || !record) return assert.equal(record, expected, `${table}/${id}`);
    const { world, ...fields } = expected;
    const actual = flat(record);
    if (world) {
      if (disputed.size === 0)
        assert.ok(
          standsAlike(worldOf(merged.entities, id), world),
          `${id} stands where nobody put it`,
        );
      for (const key of ['position', 'rotation', 'scale']) delete actual[key];
    }
    // A new node takes the height of its wall.
    if (!this.files[0][table]?.[id]) for (const each of [actual, fields]) delete each.height;
    assert.deepEqual(actual, fields, `${table}/${id}`);
  }

  assertDoodads(merged, chosen) {
    const expected = this.baseDoodads.flatMap((_, index) => {
      const doodad = this.expectedDoodad(index);
      const fate = doodad === CLASH ? this.branches[chosen].fates.get(index) : undefined;
      return doodad === CLASH ? (fate ? [tupleOf(fate)] : []) : doodad ? [doodad] : [];
    });
    this.branches.forEach(({ fates, fills }, side) => {
      const old = new Set(
        sorted([...this.baseDoodads, ...fates.values()].filter(Boolean).map(tupleOf)),
      );
      const losesFill = (fill) =>
        fills.has(fill) && this.branches[1 - side].fills.has(fill) && side !== (chosen ?? 0);
      expected.push(
        ...tuplesIn(this.files[1 + side]).filter(
          (tuple) => !old.has(padded(tuple).join()) && !losesFill(tuple[8]),
        ),
      );
    });
    assert.deepEqual(sorted(tuplesIn(merged)), sorted(expected));
  }
}
