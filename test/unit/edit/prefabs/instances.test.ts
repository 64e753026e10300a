import assert from 'node:assert/strict';
import { additionsAt, applyAddition } from '../../../../src/core/edit/prefabs/additions';
import {
  hasOwnBehaviour,
  placeablePrefabs,
  replaceWithPrefab,
} from '../../../../src/core/edit/prefabs/instances';
import { overridesAt } from '../../../../src/core/edit/prefabs/overrides';
import { prefabOf, withPrefab } from '../../../../src/core/model/level/prefabOf';
import { resolveScene } from '../../../../src/core/scene/level/scene';
import { levelOf } from '../../../support/headlessEditor';
import { assertSameGeometry, catalogWith, GATEHOUSE } from './support';

const link = (to) => ({ link: { type: 'Link', to } });
const catalog = catalogWith({
  gatehouse: GATEHOUSE,
  fort: { entities: { east: { prefab: 'gatehouse' } } },
  town: { entities: { keep: { prefab: 'fort' } } },
  toll: { entities: { gate: {} } },
});
const stored = levelOf({
  entities: {
    inn: {
      name: 'Gatehouse 2',
      prefab: 'gatehouse',
      position: [5, 0, 5],
      overrides: { gate: { name: 'Old gate' }, guard: null },
    },
    flag: { name: 'Flag', parent: 'inn/tower', position: [0, 3, 0], components: link('inn/gate') },
    cord: { name: 'Cord', parent: 'flag' },
    sign: { name: 'Sign', parent: 'inn', components: link('lever') },
    lever: { name: 'Lever', components: link('flag') },
    rock: { name: 'Rock', components: { look: { type: 'mesh' } } },
    sentry: { object: 'guard' },
  },
});
const scene = resolveScene(stored, catalog);

describe('prefab instances', () => {
  it('list their overrides and what was added to them', () => {
    assert.deepEqual(overridesAt(scene.level, 'inn'), [
      { part: 'inn/gate', field: ['name'] },
      { part: 'inn/guard' },
    ]);
    assert.deepEqual(overridesAt(scene.level, 'inn/plate'), []);
    assert.deepEqual(additionsAt(scene.level, 'inn'), ['flag', 'sign']);
    assert.deepEqual(additionsAt(scene.level, 'inn/tower'), ['flag']);
  });

  it('give an added entity to their prefab, with its children and references', () => {
    const { level, prefab } = applyAddition(catalog, stored, levelOf(GATEHOUSE), 'flag');
    assert.equal(prefab.entities.get('flag').components.link.to, 'gate');
    assert.equal(level.entities.has('cord'), false);
    const changed = withPrefab(catalog, prefabOf('gatehouse', prefab));
    assertSameGeometry(resolveScene(level, changed), scene);
    assert.throws(
      () => applyAddition(catalog, stored, levelOf(GATEHOUSE), 'sign'),
      /Sign refers to "lever", which is outside the prefab/,
    );
  });

  it('keep the overrides that fit another prefab, and what stood on a part that is gone', () => {
    const { entities } = replaceWithPrefab(stored, catalog, ['inn'], 'toll');
    assert.deepEqual(entities.get('inn'), {
      name: 'Toll',
      prefab: 'toll',
      position: [5, 0, 5],
      overrides: { gate: { name: 'Old gate' } },
    });
    const { parent, position } = entities.get('flag');
    assert.deepEqual([parent, position], ['inn', [0, 4, 0]]);
  });

  it('cannot be placed in a prefab that they hold', () => {
    assert.deepEqual(placeablePrefabs(catalog, 'gatehouse'), ['toll']);
    assert.deepEqual(placeablePrefabs(catalog, 'town'), ['fort', 'gatehouse', 'toll']);
  });

  it('are offered for what one Object could not do', () => {
    const offers = (...ids) =>
      hasOwnBehaviour(
        scene,
        ids.map((id) => `entities/${id}`),
      );
    assert.deepEqual(
      [offers('rock'), offers('sentry'), offers('rock', 'sentry'), offers('lever'), offers('inn')],
      [false, false, true, true, true],
    );
  });
});
