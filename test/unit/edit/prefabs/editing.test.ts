import assert from 'node:assert/strict';
import { InstanceSite } from '../../../../src/core/edit/prefabs/inPlace';
import { movePivot } from '../../../../src/core/edit/prefabs/movePivot';
import { storeEdits } from '../../../../src/core/edit/prefabs/storeEdits';
import { cut, paste, readClip, writeClip } from '../../../../src/core/edit/selection/clip';
import { duplicate } from '../../../../src/core/edit/selection/copies';
import { reparent, ungroup } from '../../../../src/core/edit/selection/hierarchy';
import { place } from '../../../../src/core/edit/selection/place';
import { reachedBy } from '../../../../src/core/edit/selection/reach';
import { thingsOf } from '../../../../src/core/edit/selection/selection';
import {
  idOf,
  moveThings,
  thingTransform,
  withoutThings,
} from '../../../../src/core/edit/things/things';
import { prefabOf, withPrefab } from '../../../../src/core/model/level/prefabOf';
import { diffDocs } from '../../../../src/core/records/change';
import { resolveScene } from '../../../../src/core/scene/level/scene';
import { groundHeight } from '../../../../src/core/scene/terrain/ground';
import { levelOf } from '../../../support/headlessEditor';
import { assertClose } from '../../io/support';
import { camp } from '../selection/camp';
import { assertSameGeometry, catalogWith, GATEHOUSE } from './support';

const FORT = {
  entities: {
    east: {
      prefab: 'gatehouse',
      anchor: 'ground',
      position: [5, 0, 1],
      rotation: [0, 90, 0],
      overrides: { gate: { name: 'East gate' }, tower: { position: [1, 1, 0] } },
    },
  },
};
const catalog = catalogWith({ gatehouse: GATEHOUSE, fort: FORT });
const { entities, graphNodes } = levelOf({
  entities: {
    inn: {
      prefab: 'gatehouse',
      anchor: 'ground',
      position: [12, 0, 9],
      rotation: [0, 35, 0],
      overrides: { plate: { components: { lamp: { range: 9 } } } },
    },
    flag: { name: 'Flag', parent: 'inn/tower', position: [0, 3, 0] },
    sign: { name: 'Sign', parent: 'inn', position: [1, 0, 1] },
    lever: { name: 'Lever', components: { link: { type: 'Link', to: 'inn/gate' } } },
    sky: { prefab: 'gatehouse', position: [30, 20, 8], scale: [2, 2, 2] },
    keep: {
      prefab: 'fort',
      anchor: 'ground',
      position: [20, 0, 25],
      overrides: { east: { rotation: [0, 10, 0] }, 'east/plate': { name: 'Odd plate' } },
    },
  },
});
const stored = { ...camp(), entities, graphNodes, doodads: levelOf({}).doodads };
const scene = resolveScene(stored, catalog);
const after = (edited) => resolveScene(storeEdits(scene, edited), catalog);
const addedBy = ({ expansion }) =>
  [...expansion.stored.entities].filter(([id]) => !entities.has(id)).map(([, entity]) => entity);
const positionOf = ({ entities }, id) => entities.get(id).world.position;

describe('editing prefab instances', () => {
  it('copies an instance as an instance, with its overrides and the children added to it', () => {
    const { level, things } = duplicate(scene.level, ['entities/inn'], catalog, [7, 0, 0]);
    const [copy, id] = [after(level), idOf(things[0])];
    assert.equal(things.length, 1);
    assert.deepEqual(copy.level.entities.get(id).overrides, entities.get('inn').overrides);
    assert.deepEqual(
      addedBy(copy)
        .map(({ parent = '' }) => parent)
        .sort(),
      ['', id, `${id}/tower`],
    );
    assert.deepEqual(addedBy(copy).find(({ name }) => name === 'Flag').position, [0, 3, 0]);
    assert.equal(copy.level.entities.get(`${id}/plate`).components.link.to, `${id}/gate`);
  });

  it('pastes a part as a plain entity, and a nested instance with all that overrode it', () => {
    const pasted = (thing) => {
      const clip = readClip(writeClip(scene.level, [thing], catalog));
      const { level, things } = paste(scene.level, clip, catalog);
      return [after(level), idOf(things[0])];
    };
    const [withGate, gate] = pasted('entities/inn/gate');
    assert.equal(addedBy(withGate).length, 1);
    assertClose(positionOf(withGate, gate), positionOf(scene, 'inn/gate'), 1e-3);
    const [withEast, east] = pasted('entities/keep/east');
    assert.equal(addedBy(withEast).length, 1);
    assert.equal(withEast.entities.get(`${east}/gate`).name, 'East gate');
    assert.equal(withEast.entities.get(`${east}/plate`).name, 'Odd plate');
  });

  it('moves an instance by cut and paste, and what referred into it does so again', () => {
    const { level, text } = cut(scene.level, ['entities/inn'], catalog);
    const without = after(level);
    assert.equal(without.level.entities.get('lever').components.link.to, undefined);
    const back = paste(without.level, readClip(text), catalog).level;
    assert.deepEqual(diffDocs('', stored, storeEdits(without, back)).edits, []);
  });

  it('gives a part that is cut and pasted an id of its own', () => {
    const { level, text } = cut(scene.level, ['entities/sky/gate'], catalog);
    const without = after(level);
    const back = storeEdits(without, paste(without.level, readClip(text), catalog).level);
    assert.equal(back.entities.get('sky').overrides.gate, null);
    assert.equal(back.entities.size, entities.size + 1);
  });

  it('deletes an instance whole, and leaves it alone when ungrouping', () => {
    const { level } = after(withoutThings(scene.level, ['entities/inn'], catalog));
    const ids = [...level.entities, ...level.graphNodes, ...level.doodads].map(([id]) => id);
    assert.deepEqual(
      ids.filter((id) => /^(inn|flag|sign)/.test(id)),
      [],
    );
    assert.deepEqual(ungroup(scene.level, ['inn'], catalog).freed, []);
  });

  it('keeps a detached part in its instance, where it stood', () => {
    const detached = after(reparent(scene.level, ['inn/gate'], undefined));
    assert.equal(detached.entities.get('inn/gate').parent, 'inn');
    assertSameGeometry(detached, scene);
  });

  it('reaches one instance deeper with each click', () => {
    const gate = 'entities/keep/east/gate';
    assert.equal(reachedBy(gate, [], true), 'entities/keep');
    assert.equal(reachedBy(gate, ['entities/keep'], false), 'entities/keep');
    assert.equal(reachedBy(gate, ['entities/keep'], true), 'entities/keep/east');
    assert.equal(reachedBy(gate, ['entities/keep/east'], true), gate);
    assert.equal(reachedBy(gate, ['entities/keep/east/plate'], false), gate);
    assert.equal(reachedBy(gate, ['entities/inn/gate'], true), 'entities/keep');
    assert.deepEqual(thingsOf(scene.level, 'doodads'), []);
  });
});

describe('moving a pivot', () => {
  for (const name of ['gatehouse', 'fort']) {
    it(`of the ${name} shifts nothing, in nested, turned and overridden instances on a slope`, () => {
      const files = movePivot(
        catalog,
        [
          { file: 'level', level: stored },
          { file: 'fort', prefab: 'fort', level: levelOf(FORT) },
          { file: 'gatehouse', prefab: 'gatehouse', level: levelOf(GATEHOUSE) },
        ],
        name,
        [3, 0.5, -2],
      );
      const changed = files.reduce(
        (each, { prefab, level }) => (prefab ? withPrefab(each, prefabOf(prefab, level)) : each),
        catalog,
      );
      const moved = resolveScene(files.find(({ prefab }) => !prefab).level, changed);
      assertSameGeometry(moved, scene);
      if (name === 'gatehouse')
        assert.deepEqual(moved.level.entities.get('sky'), {
          ...entities.get('sky'),
          position: [36, 21, 4],
        });
      else assert.deepEqual(moved.level.entities.get('keep').position, [23, 0.5, 23]);
    });
  }
});

describe('editing a prefab in place', () => {
  const prefab = levelOf(GATEHOUSE);
  for (const path of ['inn', 'sky', 'keep/east']) {
    const site = () => new InstanceSite(scene, path);

    it(`at ${path} shows it there, and gives the instance what was done to it`, () => {
      const placed = site().place(prefab);
      for (const thing of ['entities/guard', 'entities/plate', 'graphNodes/b']) {
        const part = thing.replace('/', `/${path}/`);
        const [here, there] = [thingTransform(placed, thing), thingTransform(scene.level, part)];
        assertClose(here.position, there.position, 1e-3);
      }
      const to = { ...thingTransform(placed, 'entities/guard'), position: [17, 9, 13] };
      const moved = moveThings(placed, new Map([['entities/guard', to]]));
      const { level: edited } = place(moved, { kind: 'doodad', name: 'oak' }, [
        [15, groundHeight(placed, 15, 4), 4],
      ]);
      const result = site().store(prefab, placed, edited);
      const host = resolveScene(stored, withPrefab(catalog, prefabOf('gatehouse', result)));
      assertClose(positionOf(host, `${path}/guard`), to.position, 1e-3);
      const [oak] = [...host.level.doodads.get(`${path.split('/')[0]}/doodads`)].filter(
        ({ kind }) => kind === 'oak',
      );
      assertClose([oak.x, oak.y, oak.z], [15, 0, 4], 1e-3);
      assert.deepEqual(
        prefab.entities.diff(result.entities).map(({ id }) => id),
        ['guard'],
      );
      assert.ok(
        prefabOf('', result).doodads.some(({ x, z, yaw }) => x === 2 && z === 6 && yaw === 30),
      );
    });
  }

  it('leaves the instance out of its surroundings', () => {
    const { surroundings } = new InstanceSite(scene, 'inn');
    assert.deepEqual(
      ['inn/gate', 'sky/gate', 'lever'].map((id) => surroundings.entities.has(id)),
      [false, true, true],
    );
  });
});
