import assert from 'node:assert/strict';
import {
  EMPTY_SHELF,
  filterAssets,
  foldersOfAssets,
  listAssets,
  tagsOfAssets,
  withFavouriteToggled,
  withRecent,
} from '../../../../src/core/io/library/assets';
import { nameNow } from '../../../../src/core/io/library/renames';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';

const definition = (kind, name, ...tags) => ({
  kind,
  name,
  tags,
  folder: name,
  parts: [],
  components: {},
});
const prefab = (name, entities = {}) => ({ name, entities, graphNodes: {}, doodads: [] });
const catalog = {
  ...emptyCatalog,
  definitions: [
    definition('doodad', 'trees/pine', 'tree', 'conifer'),
    definition('doodad', 'trees/old/oak', 'tree'),
    definition('doodad', 'trees-dead/snag'),
    definition('object', 'crate', 'wood'),
  ],
  prefabs: [prefab('hut', { a: {} }), prefab('village', { h: { prefab: 'hut' } })],
};
const assets = listAssets(catalog);
const found = (filter, shelf = EMPTY_SHELF) =>
  filterAssets(assets, { folder: '', tags: [], search: '', ...filter }, shelf).map(
    ({ name }) => name,
  );

describe('the assets of a project', () => {
  it('are in folders under their kinds', () => {
    assert.deepEqual(
      foldersOfAssets(assets).map(({ path, size }) => `${path} ${size}`),
      [
        'prefab 2',
        'object 1',
        'doodad 3',
        'doodad/trees 2',
        'doodad/trees/old 1',
        'doodad/trees-dead 1',
      ],
    );
    assert.deepEqual(found({ folder: 'doodad/trees' }), ['trees/pine', 'trees/old/oak']);
  });

  it('are narrowed by every tag and word', () => {
    assert.deepEqual(tagsOfAssets(assets), [
      ['conifer', 1],
      ['tree', 2],
      ['wood', 1],
    ]);
    assert.deepEqual(found({ tags: ['tree', 'conifer'] }), ['trees/pine']);
    assert.deepEqual(found({ search: 'OAK tree' }), ['trees/old/oak']);
    assert.deepEqual(found({ folder: 'object', search: 'oak' }), []);
  });

  it('leave out the prefabs that hold the one being edited', () => {
    assert.deepEqual(
      listAssets(catalog, 'hut').filter(({ kind }) => kind === 'prefab'),
      [],
    );
  });

  it('are recent once each, the latest first, while they exist', () => {
    const shelf = ['object/crate', 'prefab/hut', 'doodad/gone', 'object/crate'].reduce(
      withRecent,
      EMPTY_SHELF,
    );
    assert.deepEqual(found({ folder: 'recents' }, shelf), ['crate', 'hut']);
    assert.equal(
      Array.from({ length: 99 }, (_, at) => `doodad/${at}`).reduce(withRecent, shelf).recents
        .length,
      24,
    );
  });

  it('are favourites until they are starred again', () => {
    const shelf = ['object/crate', 'prefab/hut', 'object/crate'].reduce(
      withFavouriteToggled,
      EMPTY_SHELF,
    );
    assert.deepEqual(found({ folder: 'favourites' }, shelf), ['hut']);
  });

  it('are followed when a prefab is renamed, but not when it is deleted', () => {
    const [hut, village] = catalog.prefabs;
    const now = (...prefabs) =>
      nameNow({ kind: 'prefab', name: 'hut' }, catalog, { ...catalog, prefabs });
    assert.deepEqual(
      [now({ ...hut, name: 'homes/hut' }, village), now(village)],
      ['homes/hut', undefined],
    );
  });
});
