import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createLevel, openLevel } from '../../../src/api/edit';
import { runPlaytestFile } from '../../../src/node/playtests';
import { sectionsWithExamples } from '../../support/examples';
import { folderWith, sampleWith, writeFiles } from '../../support/files';
import { PREFAB_PROJECT, TOWN } from '../../support/prefabProject';

const CAMP = `{
  "format": 1,
  "entities": {
    // The way in.
    "gate": {
      "name": "Gate",
      "position": [1, 0, 2], // Beside the road.
      "future": 1
    },

    "hinge": { "parent":"gate",   "position": [0, 1, 0] },

    "sign": {"components": {"link": {"type": "Link", "to": "gate"}}}
  }
}
`;

async function open(name = 'Levels/camp.level.json') {
  const file = join(folderWith({ ...PREFAB_PROJECT, 'Levels/camp.level.json': CAMP }), name);
  return { level: await openLevel(file), file, text: () => readFileSync(file, 'utf8') };
}

const newFile = () => join(folderWith({ 'hillfort.json': '{}' }), 'Levels/new.level.json');

describe('hillfort/edit', () => {
  describe('entities', () => {
    it('keeps comments, unknown keys and the layout of other records', async () => {
      const { level, text } = await open();
      level.update('gate', { position: [0.1 * 3, 0, 2] });
      assert.equal(text(), CAMP);
      await level.save();
      assert.equal(text(), CAMP.replace('[1, 0, 2]', '[0.3, 0, 2]'));
    });

    it('merges components field by field, leaving out defaults and keeping overrides', async () => {
      const { level } = await open();
      const id = level.add({
        object: 'guard',
        scale: [1, 1, 1],
        components: { lock: { key: 'brass', type: 'Lock' }, lamp: { type: 'light', range: 3 } },
      });
      const { speed } = level.componentsOf(id).walk;
      level.update(id, { components: { walk: { speed }, lamp: { intensity: 77 } } });
      assert.deepEqual(level.get(id), {
        object: 'guard',
        components: {
          lock: { type: 'Lock' },
          lamp: { type: 'light', range: 3, intensity: 77 },
          walk: { speed },
        },
      });
      level.update(id, { components: { walk: { speed: undefined }, lamp: null } });
      assert.deepEqual(level.get(id).components, { lock: { type: 'Lock' } });
      level.update(id, { components: { walk: null } });
      assert.deepEqual(level.componentsOf(id), { lock: { type: 'Lock', key: 'brass' } });
    });

    it('removes children too, and clears references, also those made since the last removal', async () => {
      const { level } = await open();
      assert.deepEqual(level.worldPosition('hinge'), [1, 1, 2]);
      level.remove('gate');
      assert.deepEqual(level.find(), ['sign']);
      assert.deepEqual(level.get('sign').components.link, { type: 'Link' });
      const post = level.add({});
      level.update('sign', { components: { link: { to: post } } });
      level.remove([post]);
      assert.deepEqual(level.get('sign').components.link, { type: 'Link' });
    });

    it('shares no object with the script', async () => {
      const { level } = await open();
      const tags = ['a'];
      const id = level.add({ tags });
      tags.push('b');
      level.get(id).tags.push('c');
      level.find((entity) => entity.tags?.push('d'));
      assert.deepEqual(level.get(id), { tags: ['a'] });
    });

    it('finds and edits inside prefab instances, as overrides', async () => {
      const { level } = await open(TOWN);
      const hut = level.add({ prefab: 'gatehouse', position: [0, 0, 50] }, 'hut');
      assert.deepEqual(level.find({ component: 'Lock', parent: hut }), ['hut/gate']);
      assert.deepEqual(level.find({ tag: 'last' }), ['keep/north/gate']);
      level.update('hut/gate', { components: { lock: { key: 'gold' } } });
      level.remove('hut/guard');
      level.update(hut, { overrides: { gate: { name: 'Door' } } });
      assert.deepEqual(level.get(hut).overrides, {
        gate: { name: 'Door', components: { lock: { key: 'gold' } } },
        guard: null,
      });
      assert.throws(() => level.graphs.remove('inn/a'), /changed in the prefab/);
      level.remove('keep');
      assert.equal(level.get('sign').components.link.to, undefined);
    });
  });

  describe('a wrong value', () => {
    const loop = {};
    loop.self = loop;
    const cases = {
      'entities.a.position[1]: NaN cannot': (l) => l.add({ position: [0, NaN, 0] }, 'a'),
      'entities.a.position: A Float32Array': (l) => l.add({ position: new Float32Array(3) }, 'a'),
      'entities.a.position: "position" must have 3': (l) => l.add({ position: [0, 0] }, 'a'),
      'entities.a.postion: "postion" is not a known key. Did you mean "position"?': (l) =>
        l.add({ postion: [0, 0, 0] }, 'a'),
      'entities.a: "a" must be an object': (l) => l.add('tower', 'a'),
      'entities.a.self.self.self.self: This holds itself': (l) => l.add(loop, 'a'),
      'entities["a b"]: "a b" is not a valid id': (l) => l.add({}, 'a b'),
      'entities.gate: This id is taken': (l) => l.add({}, 'gate'),
      'entities.a.parent: There is no entity "x"': (l) => l.add({ parent: 'x' }, 'a'),
      'entities.gate.parent: An entity cannot be below': (l) =>
        l.update('gate', { parent: 'hinge' }),
      'entities.sign.components.link.to: "to" must be text': (l) =>
        l.update('sign', { components: { link: { to: 4 } } }),
      'entities.sign.components.lnk: A new component needs': (l) =>
        l.update('sign', { components: { lnk: { to: 'gate' } } }),
      'entities.a.overrides.gate.components.lock.key': (l) =>
        l.add(
          { prefab: 'gatehouse', overrides: { gate: { components: { lock: { key: 1 } } } } },
          'a',
        ),
      'entities: There is no entity "gaet". Did you mean "gate"?': (l) =>
        l.remove(['sign', 'gaet']),
      'query.tags: "tags" is not a known key': (l) => l.find({ tags: 'a' }),
      'doodads[1].scale': (l) =>
        l.doodads.add([1, -1].map((scale) => ({ kind: 'pine', position: [0, 0, 0], scale }))),
      'doodads[0].position: This is too far': (l) =>
        l.doodads.add({ kind: 'pine', position: [1e30, 0, 0] }),
      '.height: "height" must be a number': (l) =>
        l.graphs.add('wall', [[0, 0, 0]], { height: '' }),
      'settings.duration: "duration" must be at least 0': (l) => l.updateSettings({ duration: -1 }),
      'terrain.width': (l) => l.addTerrain({ width: 1e6 }),
      'There is no filter "erod". Did you mean "erode"?': (l) => l.filter('erod'),
      'erode.sed: "sed" is not a known key': (l) => l.filter('erode', { sed: 1 }),
    };
    for (const [expected, edit] of Object.entries(cases)) {
      it(`throws ${expected}`, async () => {
        const { level, file, text } = await open();
        await assert.rejects(
          async () => edit(level),
          ({ name, message }) =>
            name === 'InputError' && message.startsWith(file) && message.includes(expected),
        );
        await level.save();
        assert.equal(text(), CAMP);
      });
    }
  });

  it('adds, finds, moves and removes doodads', async () => {
    const { level, file } = await open();
    level.doodads.add([1, 2, 40].map((x) => ({ kind: 'pine', position: [x, 0, 0] })));
    const moved = level.doodads.update(({ position: [x] }) =>
      x === 2 ? { position: [70, 0, 0], rotation: [0, 45, 0] } : undefined,
    );
    assert.deepEqual([moved, level.doodads.remove(({ position: [x] }) => x < 2)], [1, 1]);
    await level.save();
    assert.deepEqual((await openLevel(file)).doodads.find(), [
      { kind: 'pine', position: [40, 0, 0], rotation: [0, 0, 0], scale: 1 },
      { kind: 'pine', position: [70, 0, 0], rotation: [0, 45, 0], scale: 1 },
    ]);
    assert.match(readFileSync(file, 'utf8'), /"@2,0"/);
  });

  it('sets doodad groups and scatter rules, and plants a group with a filter', async () => {
    const { level, file } = await open();
    level.addTerrain({ width: 33, depth: 33 });
    level.doodadGroups.set('forest', { members: { pine: 2 } });
    level.scatterRules.set('woods', { group: 'forest', density: 0.02, seed: 4 });
    assert.throws(() => level.scatterRules.set('bare', {}), /scatterRules.bare: .* no "group"/);
    await level.filter('scatter', { group: 'forest' });
    await level.save();
    const saved = await openLevel(file);
    assert.deepEqual(saved.scatterRules.get('woods'), { group: 'forest', seed: 4 });
    assert.ok(saved.doodads.find().length > 5);
    saved.scatterRules.remove('woods');
    assert.deepEqual([saved.scatterRules.ids(), saved.doodadGroups.ids()], [[], ['forest']]);
  });

  it('removes a group with the rules that plant it, as the editor does', async () => {
    const { level } = await open();
    for (const id of ['forest', 'scrub']) level.doodadGroups.set(id, { members: { pine: 1 } });
    level.scatterRules.set('woods', { group: 'forest' });
    level.scatterRules.set('heath', { group: 'scrub', ignore: ['forest'] });
    level.doodadGroups.remove('forest');
    assert.deepEqual(level.scatterRules.ids().map(level.scatterRules.get), [{ group: 'scrub' }]);
  });

  it("sets a layer's look and keeps its paint, and removes both together", async () => {
    const { level, file } = await open();
    const terrain = level.addTerrain({ width: 33, depth: 33 });
    const rock = { color: '#808080', rule: { minSlope: 35 } };
    terrain.writeLayer('rock', new Uint8Array(33 * 33).fill(9));
    level.layers.set('rock', rock);
    level.masks.set('camp', { name: 'The camp' });
    assert.throws(() => level.layers.set('rock', { tiling: 0 }), /layers.rock.tiling/);
    assert.throws(() => level.masks.set('m'.repeat(57), {}), /up to 56/);
    const [road] = level.graphs.add('road', [[0, 0, 0]], { layer: 'rock' });
    await level.save();
    const saved = await openLevel(file);
    assert.deepEqual([saved.layers.get('rock'), saved.terrain.readLayer('rock')[5]], [rock, 9]);
    assert.equal(saved.terrain.readMask('The camp')[5], 0);
    saved.layers.remove('rock');
    assert.equal(saved.graphs.get(road).layer, undefined);
    assert.ok((await saved.check()).every(({ code }) => code !== 'stray-chunk'));
  });

  it("numbers a graph's nodes after a prefix, unless one of those ids is taken", async () => {
    const { graphs } = (await open()).level;
    const points = [0, 9].map((x) => [x, 0, 0]);
    assert.deepEqual(graphs.add('wall', points, {}, 'yard'), ['yard-1', 'yard-2']);
    assert.throws(() => graphs.add('road', points, {}, 'yard'), /yard-1: This id is taken/);
    assert.throws(() => graphs.add('road', points, {}, 'a b'), /a b-1/);
    assert.deepEqual(graphs.get('yard-1').next, ['yard-2']);
  });

  it('refuses to edit a piece of a row, which the level does not store', async () => {
    const { level } = await open();
    const before = level.find();
    const points = [0, 9].map((x) => [x, 0, 0]);
    level.graphs.add('row', points, { object: 'guard', spacing: 3 });
    const [piece] = level.find().filter((id) => !before.includes(id));
    assert.throws(() => level.update(piece, { name: 'Odd' }), /does not store this/);
  });

  it('draws, links and edits graphs', async () => {
    const { graphs } = (await open()).level;
    const points = [0, 5, 9].map((x) => [x, 0, x * x]);
    const [a, b, c] = graphs.add('wall', points, { height: 7 });
    const [walk] = graphs.add('patrol', [[0, 1, 0]]);
    graphs.link(c, a);
    graphs.update(b, { height: 9, position: [6, 0, 0] });
    assert.deepEqual(graphs.get(c), { kind: 'wall', position: [9, 0, 81], next: [a], height: 9 });
    assert.deepEqual(graphs.get(b).position, [6, 0, 0]);
    assert.throws(() => graphs.link(a, walk), /all of one kind/);
    graphs.unlink(c, a);
    graphs.remove(b);
    assert.deepEqual(graphs.find('wall').sort(), [[a], [c]].sort());
  });

  it('writes heights and masks, and filters within a mask', async () => {
    const level = await createLevel(newFile(), { size: 33 });
    const { terrain } = level;
    const west = { column: 0, row: 0, width: 8, depth: 33 };
    terrain.writeHeights([4, 6], { column: 2, row: 3, width: 2, depth: 1 });
    terrain.writeMask('camp', new Uint8Array(8 * 33).fill(255), west);
    terrain.writeLayer('dirt', [9], { column: 1, row: 0, width: 1, depth: 1 });
    assert.equal(level.groundHeight(2.5, 3), 5);
    const before = terrain.readHeights(west);
    await level.filter('noise', { seed: 3, protect: ['camp'] });
    await level.save();

    const saved = (await openLevel(level.file)).terrain;
    assert.deepEqual(saved.readHeights(west), before);
    assert.ok(saved.readHeights().filter(Boolean).length > 500);
    assert.deepEqual(
      [saved.masks, [...saved.readLayer('dirt').slice(0, 3)]],
      [['camp'], [0, 9, 0]],
    );
    assert.throws(() => saved.writeHeights([1]), /33×33 samples take 1,089 values, not 1/);
    assert.throws(() => saved.writeHeights(before.fill(NaN, 5), west), /heights\[5\].*not NaN/);
    assert.throws(() => saved.readHeights({ ...west, row: 1 }), /reaches past/);
    assert.throws(() => saved.readMask('cmap'), /Did you mean "camp"/);
  });

  it('checks what is not saved yet, at the lines that it will have', async () => {
    const { level, text } = await open();
    level.update('sign', { components: { link: { to: 'nowhere' } } });
    const [problem] = (await level.check()).filter(({ severity }) => severity === 'error');
    assert.equal(text(), CAMP);
    await level.save();
    assert.equal(problem.code, 'missing-reference');
    const line = text().split('\n')[problem.line - 1];
    assert.match(line.slice(problem.column - 1), /^"nowhere"/);
  });

  describe('saving', () => {
    it("keeps another program's edits, unless they are to the same record", async () => {
      const { level, file, text } = await open();
      level.update('gate', { name: 'Ours' });
      writeFileSync(file, CAMP.replace('[0, 1, 0]', '[0, 5, 0]'));
      await level.save();
      const both = text();
      assert.match(both, /"Ours"[^]*\[0, 5, 0\]/);
      level.update('hinge', { name: 'Ours' });
      await assert.rejects(level.save(), /Another program has changed "hinge"/);
      assert.equal(text(), both);
    });

    it('takes saves that overlap in turn', async () => {
      const level = await createLevel(newFile(), { template: 'empty' });
      await Promise.all(['a', 'b', 'c'].map((id) => (level.add({}, id), level.save())));
      assert.deepEqual((await openLevel(level.file)).find(), ['a', 'b', 'c']);
    });

    it('makes a new file only then, and replaces one only if told to', async () => {
      const file = newFile();
      const [first, second] = [await createLevel(file), await createLevel(file)];
      assert.equal(existsSync(file), false);
      await first.save();
      await assert.rejects(second.save(), /exists already/);
      await assert.rejects(createLevel(file), /exists already/);
      await (await createLevel(file, { template: 'empty', overwrite: true })).save();
      const { terrain, settings } = await openLevel(file);
      assert.deepEqual([terrain, settings.name], [undefined, 'new']);
    });
  });

  it("builds the manual's maze, which a play-test solves only by finding the way", async function () {
    this.timeout(60_000);
    const [script, playtest] = sectionsWithExamples('docs/programming.md').find(({ blocks }) =>
      blocks.some(({ file }) => file === 'Tools/maze.ts'),
    ).blocks;
    const root = sampleWith({
      [playtest.file]: playtest.code,
      'Tests/straight.playtest.json': playtest.code.replace('"goTo"', '"within": 20, "walkTo"'),
    });
    const api = new URL('../../../src/api/edit/index.ts', import.meta.url);
    const code = script.code.replace('hillfort/edit', api).replace('Levels/', `${root}/Levels/`);
    await import(pathToFileURL(join(writeFiles(root, { 'maze.mts': code }), 'maze.mts')).href);

    const solved = await runPlaytestFile(join(root, playtest.file));
    assert.ok(solved.passed, solved.message);
    const straight = await runPlaytestFile(join(root, 'Tests/straight.playtest.json'));
    assert.deepEqual([straight.passed, straight.step], [false, 0]);
  });
});
