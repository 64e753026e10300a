import assert from 'node:assert/strict';
import { add } from '../../../../src/core/base/math/transform';
import { doodadBrush } from '../../../../src/core/edit/doodads/doodadBrush';
import { makePrefab } from '../../../../src/core/edit/prefabs/makePrefab';
import { storeEdits } from '../../../../src/core/edit/prefabs/storeEdits';
import {
  withoutErasures,
  withoutGroup,
  withoutScatterRule,
  withScatterRule,
  withScatterRuleFrozen,
} from '../../../../src/core/edit/scatter/rules';
import { withPaintable } from '../../../../src/core/edit/terrain/paintable';
import { doodadThing } from '../../../../src/core/edit/things/doodadThings';
import {
  locationOfThing,
  moveThings,
  thingTransform,
  withoutThings,
} from '../../../../src/core/edit/things/things';
import { openProject } from '../../../../src/core/io/project/project';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import { noAppearance } from '../../../../src/core/model/catalog/definition';
import { levelFormat } from '../../../../src/core/model/level/level';
import { applyChange } from '../../../../src/core/records/change';
import { readRecordText } from '../../../../src/core/records/validate';
import { writeDocument } from '../../../../src/core/records/writeDocument';
import { describeChanges } from '../../../../src/core/review/diff/describeChanges';
import { revertEntry } from '../../../../src/core/review/diff/revert';
import { mergeDocs } from '../../../../src/core/review/merge/mergeDocs';
import { ReferenceIndex } from '../../../../src/core/review/references/referenceIndex';
import { planRename } from '../../../../src/core/review/references/rename';
import { disk } from '../../../../src/node/disk';
import { folderWith } from '../../../support/files';
import { assertSameDoc, flatLevel, HeadlessEditor } from '../../../support/headlessEditor';
import { doodadsIn, withMaskWhere } from '../../../support/libraryLevels';
import {
  allLinesOf,
  grown,
  linesOf,
  ruledLevel,
  sceneOf,
  withCone,
} from '../../../support/scatterLevels';

const WOODS = { group: 'forest', density: 0.03, spacing: 3, maxSlope: 30 };
const BUSHES = { group: 'shrubs', density: 0.1, spacing: 1.5, order: 1 };
const START = ruledLevel({ woods: WOODS, bushes: BUSHES });
const KIND = { format: levelFormat, catalog: emptyCatalog };

/** Edits the scene's level as the editor does, and takes the result through the text. */
function edited(stored, edit) {
  const [editor, scene] = [new HeadlessEditor(stored), sceneOf(stored)];
  editor.edit(() => storeEdits(scene, edit(scene.level)));
  return readRecordText(levelFormat, editor.text).assertSound().doc;
}

const erased = (stored, [x, z], names?, constraint = {}) =>
  edited(stored, (level) => {
    let result;
    const context = {
      level,
      catalog: emptyCatalog,
      preview() {},
      commit: (change) => (result = applyChange(level, change)),
    };
    const options = {
      brush: { radius: 12, power: 1, hardness: 1 },
      mix: { kind: 'doodad', members: (names ?? []).map((name) => ({ name })) },
      erase: names ? 'members' : 'all',
      constraint,
      seed: 1,
    };
    const stroke = doodadBrush.begin(context, options, { point: [x, 0, z], time: 0 });
    stroke.update({ point: [x + 10, 0, z], time: 1 });
    stroke.end();
    return result;
  });

const kindsNear = (level, rule, [x, z]) =>
  [
    ...new Set(
      grown(level, rule)
        .filter((one) => Math.hypot(one.x - x, one.z - z) < 11.9)
        .map(({ kind }) => kind),
    ),
  ].sort();
const withWoods = (level, fields) =>
  withScatterRule(level, 'woods', { ...level.scatterRules.get('woods'), ...fields });
const firstOf = (level, rule) => {
  const cellId = `3_3~${rule}`;
  return doodadThing(cellId, level.doodads.get(cellId).at(0));
};
const shifted = (level, thing) => {
  const world = thingTransform(level, thing);
  return moveThings(
    level,
    new Map([[thing, { ...world, position: add(world.position, [0.01, 0, 0]) }]]),
  );
};

describe("editing a rule's doodads", () => {
  it('erases a clearing that stays at any density or seed', () => {
    const cleared = erased(START, [60, 60]);
    assert.deepEqual([cleared.scatterErasures.size, doodadsIn(cleared)], [2, []]);
    for (const level of [
      cleared,
      withWoods(cleared, { density: 0.06 }),
      withWoods(cleared, { seed: 9 }),
    ])
      for (const rule of ['woods', 'bushes'])
        assert.deepEqual(kindsNear(level, rule, [65, 60]), []);
    assert.deepEqual(
      allLinesOf(withoutErasures(withoutErasures(cleared, 'woods'), 'bushes')),
      allLinesOf(START),
    );
  });

  it('erases only the kinds that the brush holds, and only where the constraint allows', () => {
    const thinned = erased(START, [60, 60], ['pine']);
    assert.deepEqual(kindsNear(thinned, 'woods', [60, 60]), ['birch']);
    assert.deepEqual(kindsNear(thinned, 'bushes', [60, 60]), ['bush']);
    const masked = withMaskWhere(START, 'north', (_, row) => row <= 60);
    const [before, after] = [
      masked,
      erased(masked, [60, 60], undefined, { protect: ['north'] }),
    ].map((level) => grown(level, 'woods'));
    assert.ok(after.length < before.length);
    assert.deepEqual(
      linesOf(after.filter(({ z }) => z < 60)),
      linesOf(before.filter(({ z }) => z < 60)),
    );
  });

  it('stores one that is moved, which then outlasts what would have removed it', () => {
    const moved = edited(START, (level) => shifted(level, firstOf(level, 'woods')));
    const [tree] = doodadsIn(moved);
    assert.equal(grown(moved, 'woods').length, grown(START, 'woods').length - 1);
    assert.equal(allLinesOf(moved).length, allLinesOf(START).length);
    const steep = withWoods(withCone(moved, [tree.x + 4, tree.z, 10], 15), { density: 0.05 });
    assert.ok(allLinesOf(steep).includes(linesOf([tree])[0]));
  });

  it('does not let a moved bush push a tree away', () => {
    const moved = edited(START, (level) =>
      [...level.doodads.get('1_1~bushes')].reduce(
        (draft, bush) => shifted(draft, doodadThing('1_1~bushes', bush)),
        level,
      ),
    );
    assert.deepEqual(linesOf(grown(moved, 'woods')), linesOf(grown(START, 'woods')));
  });

  it('deletes one, and leads from it to its rule', () => {
    const { level } = sceneOf(START);
    assert.deepEqual(locationOfThing(level, firstOf(level, 'woods')), {
      table: 'scatterRules',
      id: 'woods',
    });
    const deleted = edited(START, (shown) =>
      withoutThings(shown, [firstOf(shown, 'woods')], emptyCatalog),
    );
    assert.equal(grown(deleted, 'woods').length, grown(START, 'woods').length - 1);
  });

  it('takes one into a prefab, and out of the rule', () => {
    const scene = sceneOf(START);
    const made = makePrefab(scene, [firstOf(scene.level, 'woods')], {
      name: 'grove',
      pivot: [100, 0, 100],
    });
    assert.equal(doodadsIn(made.prefab).length, 1);
    assert.equal(grown(made.level, 'woods').length, grown(START, 'woods').length - 1);
  });

  it('freezes either rule without changing any doodad', () => {
    const cleared = erased(START, [60, 60], ['pine']);
    for (const rule of ['woods', 'bushes']) {
      const frozen = edited(cleared, (level) => withScatterRuleFrozen(level, rule));
      assert.ok(!frozen.scatterRules.has(rule));
      assert.deepEqual(linesOf(doodadsIn(frozen)), linesOf(grown(cleared, rule)));
      assert.deepEqual(allLinesOf(frozen), allLinesOf(cleared));
    }
  });

  it('takes rules and their erasures along with a deleted group', () => {
    const rest = withoutGroup(erased(START, [60, 60]), 'forest');
    assert.deepEqual(
      [...rest.scatterRules].map(([id]) => id),
      ['bushes'],
    );
    assert.deepEqual(
      [...rest.scatterErasures].map(([, { rule }]) => rule),
      ['bushes'],
    );
  });
});

describe("a rule's references", () => {
  it('follow a renamed group, mask or layer, and no doodad moves', async () => {
    const file = 'Levels/woods.level.json';
    const masked = withMaskWhere(flatLevel(33), 'north', (_, row) => row < 20);
    const land = withPaintable(masked, 'layers', 'moss', { rule: { confine: ['north'] } });
    const level = ruledLevel(
      { woods: { group: 'forest', confine: ['north'], layer: 'moss' } },
      land,
    );
    const text = writeDocument(levelFormat, level);
    const index = new ReferenceIndex(
      await openProject(disk, folderWith({ 'hillfort.json': '{}', [file]: text })),
    );
    assert.ok(grown(level, 'woods').length > 5);
    for (const [space, name] of [
      ['doodadGroups', 'forest'],
      ['masks', 'north'],
      ['layers', 'moss'],
    ]) {
      const { files } = await planRename(index, { space, owner: file, name }, 'fresh');
      const editor = new HeadlessEditor(text);
      editor.type(files[0].edits);
      assert.ok(!editor.text.includes(name));
      assert.deepEqual(grown(editor.level, 'woods'), grown(level, 'woods'));
    }
  });
});

describe('scatter rules in Git', () => {
  const changes = (before, after, catalog = emptyCatalog) =>
    describeChanges({ ...KIND, catalog, before, after });

  it('says what a change grows, and gives the review those doodads', () => {
    const definitions = ['pine', 'birch'].map((name) => ({
      ...noAppearance,
      kind: 'doodad',
      name,
      tags: ['tree'],
      components: {},
    }));
    const before = ruledLevel({ woods: { group: 'forest' } }, flatLevel(375));
    const after = withWoods(before, { density: 0.03 });
    const [entry] = changes(before, after, { ...emptyCatalog, definitions });
    assert.equal(entry.text, 'woods: density 0.02 to 0.03, about 1,400 more trees');
    assert.deepEqual(
      linesOf([...grown(before, 'woods'), ...entry.grown().added]),
      linesOf(grown(after, 'woods')),
    );
  });

  it('describes erasing, and reverts a deleted rule with its erasures', () => {
    const cleared = erased(START, [60, 60], ['pine']);
    assert.match(changes(START, cleared)[0].text, /^woods: erased by hand, \d+ fewer pines$/);
    const after = withoutScatterRule(cleared, 'woods');
    const [entry, ...others] = changes(cleared, after);
    assert.match(entry.text, /^scatter rule woods removed, about \d+ fewer doodads$/);
    assert.deepEqual(others, []);
    assertSameDoc(
      applyChange(after, revertEntry({ ...KIND, before: cleared, after }, entry)),
      cleared,
    );
  });

  it('merges two branches that each reshape half of a forest to what one person would get', () => {
    const west = (level) => erased(withCone(level, [38, 50, 24], 20), [20, 100]);
    const east = (level) =>
      withWoods(
        edited(withCone(level, [88, 70, 24], -18), (shown) =>
          shifted(shown, firstOf(shown, 'bushes')),
        ),
        { density: 0.04 },
      );
    const base = ruledLevel({ woods: WOODS, bushes: { ...BUSHES, apartFrom: 'members' } });
    const merged = mergeDocs(KIND, { base, ours: west(base), theirs: east(base) });
    assertSameDoc(merged, east(west(base)));
    assert.deepEqual(allLinesOf(merged), allLinesOf(east(west(base))));
    assert.ok(
      grown(merged, 'woods').every(
        ({ x, z }) => Math.min(Math.hypot(x - 38, z - 50), Math.hypot(x - 88, z - 70)) > 20,
      ),
    );
  });

  it('contests a rule that one side deleted and the other erased from', () => {
    const merged = mergeDocs(KIND, {
      base: START,
      ours: withoutScatterRule(START, 'woods'),
      theirs: erased(START, [60, 60], ['pine']),
    });
    assert.deepEqual(
      [...merged.conflicts].map(([, { table, id }]) => `${table}/${id}`),
      ['scatterRules/woods'],
    );
  });
});
