import assert from 'node:assert/strict';
import { extendGraph, linkNodes } from '../../../../src/core/edit/graphs/operations';
import { countByLayer, layerKeyOf, thingsInLayer } from '../../../../src/core/edit/layers/contents';
import {
  moveToLayer,
  withNewLayer,
  withoutLayer,
} from '../../../../src/core/edit/layers/layerEdits';
import { InstanceSite } from '../../../../src/core/edit/prefabs/inPlace';
import { makePrefab } from '../../../../src/core/edit/prefabs/makePrefab';
import { storeEdits } from '../../../../src/core/edit/prefabs/storeEdits';
import { unpackInstance } from '../../../../src/core/edit/prefabs/unpack';
import { paste, readClip, writeClip } from '../../../../src/core/edit/selection/clip';
import { duplicate } from '../../../../src/core/edit/selection/copies';
import { ungroup } from '../../../../src/core/edit/selection/hierarchy';
import { replaceInstances } from '../../../../src/core/edit/doodads/instances';
import { noteTransform, withNotes } from '../../../../src/core/edit/things/noteThings';
import { withLayer } from '../../../../src/core/model/level/layerMembers';
import { emptyLevel, levelFormat } from '../../../../src/core/model/level/level';
import { prefabOf, withPrefab } from '../../../../src/core/model/level/prefabOf';
import { describeChanges } from '../../../../src/core/review/diff/describeChanges';
import { resolveScene } from '../../../../src/core/scene/level/scene';
import { planRename } from '../../../../src/core/review/references/rename';
import { applyPlan } from '../../../../src/node/applyPlan';
import { folderWith } from '../../../support/files';
import { assertSameDoc, levelOf } from '../../../support/headlessEditor';
import { indexAt, renameIn, textsIn } from '../../../support/referenceProject';
import { setEntity, textOf } from '../../../support/review/levels';
import { cleanly, merged } from '../../../support/review/texts';
import { camp, catalog } from '../selection/camp';

const PINE = 'doodads/0_0/6/30/pine';
const plain = withLayer(withLayer(camp(), 'a', { name: 'Alpha' }), 'b', { name: 'Beta' });
const filled = moveToLayer(plain, ['entities/camp', 'graphNodes/10', PINE, 'pinnedNotes/ask'], 'a');
const keysOf = (level, ...things) => things.map((thing) => layerKeyOf(level, thing));
const changes = (before, after) =>
  describeChanges({ format: levelFormat, catalog, before, after }).map(({ text }) => text);

describe('an editor layer', () => {
  it('takes children, whole graphs, kinds of doodad and notes', () => {
    assert.deepEqual(
      keysOf(filled, 'entities/constructor', 'graphNodes/p', PINE, 'pinnedNotes/ask'),
      ['a', 'a', 'a', 'a'],
    );
    assert.deepEqual(keysOf(filled, 'entities/lever', 'graphNodes/w', 'doodads/0_0/30/6/rock'), [
      ':entities',
      ':graphNodes',
      ':doodads',
    ]);
    assert.deepEqual(countByLayer(filled).get('a'), {
      entities: 2,
      graphNodes: 1,
      doodads: 1,
      pinnedNotes: 1,
    });
    assert.equal(thingsInLayer(filled, 'a').length, 6);
    assert.deepEqual(thingsInLayer(filled, ':doodads'), ['doodads/0_0/30/6/rock']);
  });

  it('holds each thing alone, and a child may leave its parent’s', () => {
    const moved = moveToLayer(filled, ['entities/constructor', PINE], 'b');
    assert.deepEqual(keysOf(moved, 'entities/camp', 'entities/constructor', PINE), ['a', 'b', 'b']);
    assert.deepEqual(moved.editorLayers.get('a'), { name: 'Alpha' });
    assert.deepEqual(keysOf(moveToLayer(moved, ['entities/camp'], 'a'), 'entities/constructor'), [
      'a',
    ]);
  });

  it('leaves no trace when it is deleted', () => {
    assertSameDoc(withoutLayer(withoutLayer(filled, 'a', catalog), 'b', catalog), camp());
    const { level, id } = withNewLayer(withNewLayer(camp()).level);
    assert.equal(level.editorLayers.get(id).name, 'Layer 2');
  });

  it('keeps copies, which a level without it takes out', () => {
    const things = ['entities/camp', 'graphNodes/9', 'pinnedNotes/ask'];
    const copies = duplicate(filled, things, catalog, [1, 0, 0]);
    assert.deepEqual(keysOf(copies.level, ...copies.things), ['a', 'a', 'a']);
    const pasted = paste(emptyLevel, readClip(writeClip(filled, things, catalog)), catalog);
    assert.equal(pasted.things.length, 3);
    assert.doesNotMatch(textOf(pasted.level), /editorLayer/);
  });

  it('keeps what is drawn on, joined, ungrouped or renamed', () => {
    const longer = extendGraph(filled, {}, 'p', 'q', [1, 1]);
    assert.equal(longer.graphNodes.get('q').editorLayer, 'a');
    const apart = levelOf({
      editorLayers: { a: {} },
      graphNodes: { x: { editorLayer: 'a' }, y: {} },
    });
    assert.equal(linkNodes(apart, {}, ['x', 'y']).graphNodes.get('y').editorLayer, 'a');
    assert.deepEqual(keysOf(ungroup(filled, ['camp'], catalog).level, 'entities/constructor'), [
      'a',
    ]);
    const renamed = replaceInstances(filled, catalog, { kind: 'doodad', name: 'pine' }, 'fir');
    assert.deepEqual(renamed.editorLayers.get('a').doodads, ['fir']);
  });

  it('has the pieces of its rows', () => {
    const row = { kind: 'row', object: 'guard', spacing: 2, editorLayer: 'a' };
    const stored = levelOf({
      editorLayers: { a: {} },
      graphNodes: { f: { ...row, next: ['g'] }, g: { ...row, position: [6, 0, 0] } },
    });
    const { level } = resolveScene(stored, catalog);
    const keys = Array.from(level.entities, ([id]) => layerKeyOf(level, `entities/${id}`));
    assert.deepEqual([...new Set(keys)], ['a']);
  });

  it('is named in a diff', () => {
    assert.deepEqual(changes(plain, moveToLayer(plain, ['entities/lever', PINE], 'a')), [
      'editor layer Alpha gained pine',
      'Lever put in editor layer Alpha',
    ]);
  });

  it('merges with other edits, and a graph in two layers is one conflict', () => {
    const texts = (base, ...sides) => [base, ...sides].map(textOf);
    const ours = moveToLayer(plain, ['entities/lever', 'graphNodes/9', PINE], 'a');
    const theirs = extendGraph(
      setEntity('lever', { name: 'Switch' })(moveToLayer(plain, ['doodads/0_0/30/6/rock'], 'a')),
      {},
      'p',
      'q',
      [1, 1],
    );
    const { doc } = merged(...texts(plain, ours, theirs), catalog);
    assert.equal(doc.conflicts.size, 0);
    assert.deepEqual(doc.editorLayers.get('a').doodads.toSorted(), ['pine', 'rock']);
    assert.deepEqual(
      [doc.entities.get('lever').editorLayer, doc.graphNodes.get('q').editorLayer],
      ['a', 'a'],
    );

    const [inA, inB] = ['a', 'b'].map((id) => moveToLayer(plain, ['graphNodes/9'], id));
    assert.equal(merged(...texts(plain, inA, inB), catalog).doc.conflicts.size, 1);
    const disputed = merged(...texts(plain, inA, withoutLayer(plain, 'a', catalog)), catalog);
    assert.deepEqual(
      [...disputed.doc.conflicts].map(([, { table }]) => table),
      ['editorLayers'],
    );
  });

  it('merges notes that two branches pinned', () => {
    const [ours, theirs] = ['x', 'y'].map((id) => textOf(withNotes(plain, [[id, { text: id }]])));
    cleanly(textOf(plain), ours, theirs, catalog);
    assert.equal(merged(textOf(plain), ours, theirs, catalog).doc.pinnedNotes.size, 3);
  });
});

describe('layers and notes with prefabs', () => {
  const things = ['entities/camp', 'graphNodes/9', 'pinnedNotes/ask'];
  const alone = setEntity('guard', { components: undefined })(filled);
  const made = makePrefab(resolveScene(alone, catalog), things, { name: 'post', id: 'post' });
  const scene = resolveScene(made.level, withPrefab(catalog, prefabOf('post', made.prefab)));

  it('stay in the level when a prefab is made, and the instance takes the layer', () => {
    assert.doesNotMatch(textOf(made.prefab), /editorLayer|pinnedNotes/);
    assert.ok(made.level.pinnedNotes.has('ask'));
    assert.deepEqual(keysOf(scene.level, 'entities/post/constructor', 'graphNodes/post/9'), [
      'a',
      'a',
    ]);
  });

  it('move a part with its instance, without an override', () => {
    for (const part of ['entities/post/constructor', 'graphNodes/post/9']) {
      const { editorLayer, overrides } = storeEdits(
        scene,
        moveToLayer(scene.level, [part], 'b'),
      ).entities.get('post');
      assert.deepEqual([editorLayer, overrides], ['b', undefined]);
    }
  });

  it('keep what is unpacked', () => {
    const { level } = unpackInstance(scene, 'post');
    assert.deepEqual(keysOf(level, 'entities/constructor', 'graphNodes/9'), ['a', 'a']);
  });

  it('are the prefab’s own while it is edited in place, and never its host’s', () => {
    const prefab = withNotes(withLayer(made.prefab, 'own', {}), [
      ['why', { text: 'Why?', position: [1, 2, 0] }],
    ]);
    const site = new InstanceSite(scene, 'post');
    const placed = site.place(prefab);
    assert.deepEqual(
      [...placed.pinnedNotes, ...placed.editorLayers].map(([id]) => id),
      ['why', 'own'],
    );
    assert.ok(
      Math.abs(noteTransform(placed, 'why').position[0] - site.world.position[0] - 1) < 1e-3,
    );
    const stored = site.store(
      prefab,
      placed,
      moveToLayer(placed, ['pinnedNotes/why', 'entities/camp'], 'own'),
    );
    assert.deepEqual(stored.pinnedNotes.get('why'), {
      text: 'Why?',
      position: [1, 2, 0],
      editorLayer: 'own',
    });
    assert.doesNotMatch(JSON.stringify(prefabOf('post', stored)), /editorLayer|Why/);
  });
});

describe('a note in a diff', () => {
  it('is quoted, with what happened to it', () => {
    const level = camp();
    const note = level.pinnedNotes.get('ask');
    const after = (changed) => changes(level, withNotes(level, [['ask', changed]]));
    const name = 'note "Is the gate wide enough?"';
    assert.deepEqual(after(undefined), [`${name} removed`]);
    assert.deepEqual(after({ ...note, done: true }), [`${name} marked as done`]);
    assert.deepEqual(after({ ...note, position: [6, 1, 13] }), [`${name} moved 5 m`]);
    assert.deepEqual(after({ ...note, text: 'Yes' }), [`${name} reworded to "Yes"`]);
  });
});

describe('renaming in a level’s text', () => {
  it('follows a layer’s id, and a doodad that a layer lists', async () => {
    const file = 'Levels/a.level.json';
    const folder = folderWith({
      'hillfort.json': '{}',
      'Doodads/pine/editor.xml': '<editor />',
      [file]: textOf(filled),
    });
    const layer = { space: 'editorLayers', owner: file, name: 'a' };
    await applyPlan(folder, await planRename(await indexAt(folder), layer, 'fort'));
    await renameIn(folder, 'doodad', 'pine', 'fir');
    const text = textsIn(folder)[file];
    assert.deepEqual(JSON.parse(text).editorLayers.fort, { name: 'Alpha', doodads: ['fir'] });
    assert.deepEqual([...new Set(text.match(/"editorLayer": "\w+"/g))], ['"editorLayer": "fort"']);
  });
});
