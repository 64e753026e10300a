import assert from 'node:assert/strict';
import fc from 'fast-check';
import { resolveComponents } from '../../../../src/core/model/catalog/resolveComponents';
import {
  align,
  distribute,
  drop,
  shift,
  snapToGrid,
} from '../../../../src/core/edit/selection/arrange';
import { paste, readClip, writeClip } from '../../../../src/core/edit/selection/clip';
import * as components from '../../../../src/core/edit/fields/componentEdits';
import { duplicate } from '../../../../src/core/edit/selection/copies';
import * as hierarchy from '../../../../src/core/edit/selection/hierarchy';
import { THING_TABLES, thingsOf } from '../../../../src/core/edit/selection/selection';
import { kindOfNode } from '../../../../src/core/model/graphs/graphNode';
import { graphsOf } from '../../../../src/core/scene/graphs/graphs';
import { graphKindOf } from '../../../../src/core/model/graphs/kinds';
import * as graphs from '../../../../src/core/edit/graphs/operations';
import { newId } from '../../../../src/core/base/ids';
import { withEntities } from '../../../../src/core/model/level/entities';
import { levelFormat } from '../../../../src/core/model/level/level';
import { referencesOf } from '../../../../src/core/model/level/levelReferences';
import {
  deleteThings,
  idsIn,
  moveThings,
  thingExists,
} from '../../../../src/core/edit/things/things';
import { IDENTITY, quaternionOf } from '../../../../src/core/base/math/transform';
import { applyChange } from '../../../../src/core/records/change';
import { plainRecords } from '../../../../src/core/records/references';
import { writeDocument } from '../../../../src/core/records/writeDocument';
import { groundHeight, groundNormal } from '../../../../src/core/scene/terrain/ground';
import { transform } from '../../../../src/core/edit/selection/transform';
import { assertSameDoc, HeadlessEditor } from '../../../support/headlessEditor';
import { camp, catalog, cubeAround } from './camp';

const { config } = catalog;

const moving = (moves) => (level, input) => moveThings(level, moves(level, input));
const onEntities = (change) => (level, input) =>
  withEntities(
    level,
    input.ids.map((id) => [id, change(level.entities.get(id), input)]),
  );
const onComponent = (change) =>
  onEntities((entity, input) => {
    const id = input.pick(Object.keys(resolveComponents(catalog, entity)));
    return id === undefined ? entity : change(entity, id, input);
  });
const onLink = (change) => (level, input) => {
  const link = input.pick(graphsOf(level).flatMap(({ links }) => links));
  return link ? change(level, link) : level;
};
const inserting = (insert) => (level, input) => {
  const { level: after, things } = insert(level, input);
  for (const thing of things) assert.ok(thingExists(after, thing), `${thing} was not made`);
  return after;
};

/** Each gives the next level from a selection and some arbitrary numbers. */
const OPERATIONS = {
  nudge: moving((level, { things, vector }) => shift(level, things, () => vector)),
  snap: moving((level, { things }) => snapToGrid(level, things, 2)),
  align: moving((level, { things, pick }) =>
    align(level, things, pick([0, 1, 2]), pick(['min', 'centre', 'max']), cubeAround(level)),
  ),
  distribute: moving((level, { things, pick }) =>
    distribute(level, things, pick([0, 2]), cubeAround(level)),
  ),
  drop: moving((level, { things }) =>
    drop(
      level,
      things,
      ([x, , z]) => ({
        point: [x, groundHeight(level, x, z), z],
        normal: groundNormal(level, x, z),
      }),
      { lean: true, boundsOf: cubeAround(level) },
    ),
  ),
  delete: (level, { things }) => applyChange(level, deleteThings(level, things, catalog)),
  duplicate: inserting((level, { things, vector }) => duplicate(level, things, catalog, vector)),
  copy: (level, { things, clipboard }) => (
    (clipboard.text = writeClip(level, things, catalog)),
    level
  ),
  cut: (level, input) => OPERATIONS.delete(OPERATIONS.copy(level, input), input),
  paste: inserting((level, { clipboard, vector, pick }) =>
    paste(level, readClip(clipboard.text), catalog, pick([vector, undefined])),
  ),
  add: (level, { vector }) =>
    hierarchy.addEntity(level, { object: 'guard', anchor: 'ground' }, vector),
  group: (level, { ids }) => (ids.length > 0 ? hierarchy.group(level, ids) : level),
  ungroup: (level, { ids }) => hierarchy.ungroup(level, ids, catalog).level,
  reparent: (level, { ids, entity }) =>
    hierarchy.reparent(
      level,
      ids,
      entity && hierarchy.canReparent(level, ids, entity) ? entity : undefined,
    ),
  reanchor: (level, { ids, pick }) => hierarchy.reanchor(level, ids, pick(['ground', 'world'])),
  rename: onEntities((entity, { pick }) => ({
    ...entity,
    name: pick(['', 'A "gate"', '__proto__']),
  })),
  addComponent: onEntities((entity, { pick }) => {
    const type = pick(['Link', 'patrol', 'light']);
    return components.addComponent(
      entity,
      components.freeComponentId(catalog, [entity], type),
      type,
    );
  }),
  removeComponent: onComponent((entity, id) => components.removeComponent(catalog, entity, id)),
  refer: onComponent((owner, id, { entity, node }) => {
    const field = { Link: ['to', entity], patrol: ['start', node] }[
      resolveComponents(catalog, owner)[id].type
    ];
    return field ? components.setField(catalog, owner, id, field[0], () => field[1]) : owner;
  }),
  reset: onComponent((entity, id) =>
    components.isInherited(catalog, entity, id) ? components.resetOverride(entity, id) : entity,
  ),
  addNode: (level, { vector: [x, , z], pick }) =>
    graphs.addNode(level, graphKindOf(config, pick(['patrol', 'wall', 'road'])), newId(), [x, z]),
  extend: (level, { node, vector: [x, , z] }) =>
    node ? graphs.extendGraph(level, config, node, newId(), [x, z]) : level,
  link(level, { node, things }) {
    const link = [node, idsIn(things, 'graphNodes')[0]];
    return link.includes(undefined) || graphs.linkProblem(level, link)
      ? level
      : graphs.linkNodes(level, config, link);
  },
  unlink: onLink((level, link) => graphs.unlink(level, [link])),
  reverse: onLink((level, link) => graphs.reverseLinks(level, [link])),
  insert: onLink((level, link) => graphs.insertNode(level, config, link, newId())),
};

const number = fc.nat(1000);
const coordinate = fc.integer({ min: -400, max: 400 }).map((tenths) => tenths / 10);
const step = fc.record({
  name: fc.constantFrom(...Object.keys(OPERATIONS), 'drag', 'undo', 'undo', 'undo', 'redo', 'redo'),
  choices: fc.array(number, { minLength: 1, maxLength: 4 }),
  number,
  vector: fc.tuple(coordinate, coordinate, coordinate),
});

function inputOf(level, { choices, number, vector }, clipboard) {
  const all = THING_TABLES.flatMap((table) => thingsOf(level, table));
  const things =
    all.length > 0 ? [...new Set(choices.map((choice) => all[choice % all.length]))] : [];
  const pick = (options) => options[number % options.length];
  const [entity, node] = [pick(idsIn(all, 'entities')), pick(idsIn(all, 'graphNodes'))];
  return { things, ids: idsIn(things, 'entities'), entity, node, pick, vector, clipboard };
}

function assertWhole({ level, text }) {
  for (const { table, id, record } of plainRecords(levelFormat, level)) {
    for (const { refersTo, target } of referencesOf(catalog, { table, id }, record))
      assert.ok(
        level[refersTo]?.has(target) ?? true,
        `${table}/${id} refers to a missing ${target}`,
      );
  }
  for (const { nodes, kind } of graphsOf(level))
    for (const id of nodes) assert.equal(kindOfNode(level.graphNodes.get(id)), kind);
  assert.equal(text, writeDocument(levelFormat, level));
}

describe('every editing operation, mixed with undo and redo', () => {
  it('never leaves a dangling reference, and always returns to the same bytes', () => {
    const effective = new Set();
    const start = camp();
    fc.assert(
      fc.property(fc.array(step, { minLength: 15, maxLength: 40 }), (steps) => {
        const editor = new HeadlessEditor(start, { catalog });
        const clipboard = { text: writeClip(start, ['entities/guard', 'entities/lever'], catalog) };
        const texts = [editor.text];
        for (const each of steps) {
          const { level, text } = editor;
          const input = inputOf(level, each, clipboard);
          if (each.name === 'undo' || each.name === 'redo') {
            editor[each.name]();
            assert.equal(editor.text, texts[editor.undoStack.length]);
          } else {
            if (each.name === 'drag') {
              const options = { things: input.things, verb: 'Move', followsGround: true };
              const gesture = editor.begin(transform, options, IDENTITY);
              gesture.update({
                position: each.vector,
                quaternion: quaternionOf(each.vector),
                scale: [1, 2, 1],
              });
              gesture.end();
            } else {
              const after = OPERATIONS[each.name](level, input);
              editor.edit(() => after);
              assertSameDoc(editor.level, after);
            }
            if (editor.text !== text) texts.splice(editor.undoStack.length, Infinity, editor.text);
          }
          if (editor.text !== text) effective.add(each.name);
          assertWhole(editor);
        }
        while (editor.undoStack.length > 0) editor.undo();
        assert.equal(editor.text, texts[0]);
        while (editor.redoStack.length > 0) editor.redo();
        assert.equal(editor.text, texts.at(-1));
      }),
      { seed: 3, numRuns: 120 },
    );
    assert.deepEqual(
      Object.keys(OPERATIONS).filter((name) => !effective.has(name)),
      ['copy'],
    );
  });
});
