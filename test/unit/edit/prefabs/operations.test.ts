import assert from 'node:assert/strict';
import fc from 'fast-check';
import { isIdPath } from '../../../../src/core/base/ids';
import { add } from '../../../../src/core/base/math/transform';
import { seededRandom } from '../../../../src/core/base/random';
import { makePrefab } from '../../../../src/core/edit/prefabs/makePrefab';
import {
  applyOverride,
  replacePrefab,
  revertOverride,
} from '../../../../src/core/edit/prefabs/overrides';
import { storeEdits } from '../../../../src/core/edit/prefabs/storeEdits';
import { unpackInstance } from '../../../../src/core/edit/prefabs/unpack';
import { THING_TABLES, thingsOf } from '../../../../src/core/edit/selection/selection';
import { entityThing } from '../../../../src/core/edit/things/entityThings';
import { moveThings, withoutThings } from '../../../../src/core/edit/things/things';
import { withEntities } from '../../../../src/core/model/level/entities';
import { levelFormat } from '../../../../src/core/model/level/level';
import { prefabOf, withPrefab } from '../../../../src/core/model/level/prefabOf';
import { withValueAt } from '../../../../src/core/records/json';
import { readRecordText } from '../../../../src/core/records/validate';
import { writeDocument } from '../../../../src/core/records/writeDocument';
import { resolveScene } from '../../../../src/core/scene/level/scene';
import { flattened } from '../../../../src/core/scene/prefabs/expansion';
import { play } from '../../../support/game';
import { levelOf } from '../../../support/headlessEditor';
import { assertClose } from '../../io/support';
import { camp } from '../selection/camp';
import { assertSameGeometry, catalogWith, GATEHOUSE } from './support';

const reread = (level) =>
  readRecordText(levelFormat, writeDocument(levelFormat, level)).assertSound().doc;

/** A level and its prefabs, each of which goes through its text after every step. */
class Project {
  prefabs = new Map();

  constructor(level, catalog) {
    this.scene = resolveScene(level, catalog);
  }

  get stored() {
    return this.scene.expansion.stored;
  }

  commit(level, name, prefab) {
    let { catalog } = this.scene;
    if (prefab) {
      this.prefabs.set(name, reread(prefab));
      catalog = withPrefab(catalog, prefabOf(name, this.prefabs.get(name)));
    }
    this.scene = resolveScene(reread(level), catalog, this.scene);
  }
}

const partsOf = ({ scene }) =>
  scene.entities
    .sorted()
    .map(([id]) => id)
    .filter(isIdPath);
const instancesOf = ({ scene }) => scene.expansion.instances.sorted().map(([id]) => id);

/** Each changes the project, and returns the scene that it should then have. */
const STEPS = {
  make(project, pick) {
    const { scene, stored } = project;
    const all = THING_TABLES.filter((table) => table !== 'pinnedNotes').flatMap((table) =>
      thingsOf(stored, table),
    );
    const name = `p${project.prefabs.size}`;
    const things = [pick(all), pick(all), pick(all)];
    const { level, prefab, id } = makePrefab(scene, things, { name, id: name });
    const tagged = { ...level.entities.get(id), tags: ['instance'] };
    project.commit(withEntities(level, [[id, tagged]]), name, prefab);
    return scene;
  },
  unpack(project, pick) {
    const [{ scene }, id] = [project, pick(instancesOf(project))];
    if (id) project.commit(unpackInstance(scene, id).level);
    return scene;
  },
  override(project, pick) {
    const [{ scene }, id] = [project, pick(partsOf(project))];
    const { level, catalog } = scene;
    const entity = id && level.entities.get(id);
    if (!entity || entity.prefab || entity.tags) return scene;
    const { world } = scene.entities.get(id);
    const to = pick(scene.entities.sorted().filter(([, { record }]) => !record.tags))[0];
    const components = (more) =>
      withEntities(level, [[id, { ...entity, components: { ...entity.components, ...more } }]]);
    const edited = pick([
      () =>
        moveThings(
          level,
          new Map([[entityThing(id), { ...world, position: add(world.position, [3, 1, -2]) }]]),
        ),
      () => components({ link: { type: 'Link', to } }),
      () => components({ lamp: { type: 'light', range: pick([2, 9]) } }),
      () => components({ link: null, life: null }),
      () => (entity.name === 'Gate' ? withoutThings(level, [entityThing(id)], catalog) : level),
    ])();
    project.commit(storeEdits(scene, edited));
    return resolveScene(flattened({ ...scene.expansion, level: edited }), catalog);
  },
  apply(project, pick) {
    const { scene, stored } = project;
    const id = pick(instancesOf(project));
    const { prefab: name, overrides = {} } = stored.entities.get(id ?? '') ?? {};
    const key = pick(Object.keys(overrides));
    if (!key) return scene;
    const ref = { part: `${id}/${key}` };
    const { level, prefab } = applyOverride(scene.catalog, stored, project.prefabs.get(name), ref);
    project.commit(level, name, prefab);
    return scene;
  },
};

async function guardAfterAWalk({ expansion, catalog, entities }) {
  const { game, run, positionOf } = await play(expansion.stored, {}, { catalog });
  run(4);
  const position = positionOf([...entities].find(([, { record }]) => record.object === 'guard')[0]);
  game.dispose();
  return position;
}

describe('making, nesting, overriding, applying and unpacking', () => {
  const steps = fc.array(
    fc.tuple(
      fc.constantFrom('make', 'make', 'unpack', 'override', 'override', 'apply'),
      fc.integer(),
    ),
    { minLength: 4, maxLength: 14 },
  );
  function run(project, [name, seed]) {
    const random = seededRandom(seed);
    const expected = STEPS[name](project, (list) => list[Math.floor(random() * list.length)]);
    assertSameGeometry(project.scene, expected);
    return expected;
  }

  it('never change what the scene holds, beyond the edit that was asked for', () => {
    fc.assert(
      fc.property(steps, (steps) => {
        const project = new Project(camp(), catalogWith({}));
        for (const step of steps) run(project, step);
      }),
      { seed: 1, numRuns: 100 * Number(process.env.HILLFORT_FUZZ ?? 1) },
    );
  });

  it('never change how a game goes', async () => {
    for (const sample of fc.sample(steps, { seed: 2, numRuns: 6 })) {
      const project = new Project(camp(), catalogWith({}));
      const expected = sample.map((step) => run(project, step)).at(-1);
      assertClose(await guardAfterAWalk(project.scene), await guardAfterAWalk(expected), 0.01);
    }
  });
});

describe("an edit to an instance's entity", () => {
  const catalog = catalogWith({ gatehouse: GATEHOUSE, shed: { entities: { plate: {} } } });
  const instance = (overrides) =>
    levelOf({ entities: { inn: { prefab: 'gatehouse', overrides } } });
  function overridesAfter(overrides, id, change) {
    const scene = resolveScene(instance(overrides), catalog);
    const edited = withEntities(scene.level, [[id, change(scene.level.entities.get(id))]]);
    return storeEdits(scene, edited).entities.get('inn').overrides;
  }
  const ranged = (range) => (plate) => withValueAt(plate, ['components', 'lamp', 'range'], range);
  const brighter = { plate: { components: { lamp: { range: 7 } } } };

  it('stores only the field that differs, until it is as in the prefab again', () => {
    assert.deepEqual(overridesAfter(undefined, 'inn/plate', ranged(7)), brighter);
    assert.equal(overridesAfter(brighter, 'inn/plate', ranged(4)), undefined);
  });

  it('stores a default where the prefab has another value', () => {
    const atOrigin = ({ position, ...tower }) => tower;
    assert.deepEqual(overridesAfter(undefined, 'inn/tower', atOrigin), {
      tower: { position: [0, 0, 0] },
    });
  });

  it('can be reverted by field, and is kept by a prefab that has the same entity', () => {
    const level = instance({ ...brighter, gate: null });
    const field = ['components', 'lamp', 'range'];
    assert.deepEqual(
      revertOverride(level, { part: 'inn/plate', field }).entities.get('inn').overrides,
      { gate: null },
    );
    assert.deepEqual(replacePrefab(catalog, level.entities.get('inn'), 'shed').overrides, brighter);
  });
});
