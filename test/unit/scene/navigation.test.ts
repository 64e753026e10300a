import assert from 'node:assert/strict';
import { emptyCatalog } from '../../../src/core/model/catalog/catalog';
import { navigationSections } from '../../../src/core/io/baked/navigationSections';
import { builtObstacles } from '../../../src/core/scene/collision/sceneCollision';
import { resolveScene } from '../../../src/core/scene/level/scene';
import { Area } from '../../../src/core/scene/navigation/areas';
import { reachablePolygons } from '../../../src/core/scene/navigation/islands';
import { loadRecast } from '../../../src/core/scene/navigation/recast';
import { findRoute, measureRoute } from '../../../src/core/scene/navigation/route';
import { SceneNavigation } from '../../../src/core/scene/navigation/sceneNavigation';
import { loadSolids } from '../../../src/core/scene/solids/solids';
import { levelWithHeights } from '../../support/graphLevels';
import { levelOf } from '../../support/headlessEditor';
import { block, loft, nodes, startAt, yard } from '../../support/navigation';

async function navigationOf(level) {
  const scene = resolveScene(level.root ? level : levelOf(level), emptyCatalog);
  await loadSolids(scene);
  return new SceneNavigation(await loadRecast(), scene, builtObstacles(scene, new Map()), 'open');
}
const routeOn = (navigation, from, to) =>
  findRoute(navigation.graphFor('guard'), from, navigation.mesh.zoneAt(to));
const solid = (position, fields) => ({ position, components: { s: { type: 'solid', ...fields } } });

describe('The navigation mesh', () => {
  it('climbs slopes up to the agent’s, and no steeper', async () => {
    for (const [degrees, arrives] of [
      [43, true],
      [48, false],
    ] as const) {
      const rise = Math.tan((degrees * Math.PI) / 180);
      const hill = await navigationOf(
        levelWithHeights(17, (x) => Math.min(Math.max(x - 5, 0), 6) * rise),
      );
      assert.equal(routeOn(hill, [2, 0, 8], [14, 6 * rise, 8]).arrives, arrives);
    }
  });

  it('takes the agent’s size and step from the level', async () => {
    const entities = { ...yard([10, 10], 3, 1.2), dais: block([10, 0, 10], [4, 0.4, 4]) };
    for (const [settings, arrives] of [
      [{}, true],
      [{ agentRadius: 0.8 }, false],
      [{ agentStep: 0.3 }, false],
    ] as const) {
      const navigation = await navigationOf({ entities, settings });
      assert.equal(
        routeOn(navigation, [2, 0, 10], [10, 0.4, 10]).waypoints.at(-1).point[1] > 0.3,
        arrives,
      );
    }
  });

  it('goes up solid stairs, and through a doorway that is cut in a solid', async () => {
    const entities = {
      stairs: solid([10, 0, 16], { shape: 'stairs', size: [2, 3, 4] }),
      landing: solid([10, 0, 10], { size: [8, 3, 8] }),
      hollow: solid([10, -0.1, 10], { size: [7, 2.6, 7], operation: 'subtract' }),
      doorway: solid([6, -0.1, 10], { size: [2, 2.3, 1.2], operation: 'subtract' }),
    };
    assert.ok(routeOn(await navigationOf({ entities }), [10, 0, 10], [10, 3, 10]).arrives);
  });

  it('goes round a hole in the terrain', async () => {
    const pit = solid([10, -1, 10], { size: [4, 2, 6], operation: 'subtract', cutsTerrain: true });
    const navigation = await navigationOf({ terrain: { width: 21, depth: 21 }, entities: { pit } });
    const { arrives, waypoints } = routeOn(navigation, [4, 0, 10], [16, 0, 10]);
    assert.ok(arrives && waypoints.some(({ point }) => Math.abs(point[2] - 10) > 3));
    assert.equal(navigation.mesh.isOpenGround([4, 0, 10], [16, 0, 10]), false);
  });

  it('prefers a road that is a little longer', async () => {
    const graphNodes = nodes('road', [
      [2, 4],
      [20, 10],
      [38, 4],
    ]);
    const navigation = await navigationOf({ terrain: { width: 41, depth: 21 }, graphNodes });
    const route = routeOn(navigation, [2, 0, 4], [38, 0, 4]);
    assert.ok(route.waypoints.some(({ point }) => point[2] > 7));
    assert.ok(measureRoute(route, 2).seconds < 19.5);
  });

  it('rebuilds only the tiles of a crate that has moved', async () => {
    const navigation = await navigationOf({ entities: { crate: block([10, 0, 10], [1, 1, 1]) } });
    const tiles = () => [0, 1, 2].map((column) => navigation.mesh.tileAt(column, 0));
    const before = tiles();
    const { level } = navigation.scene;
    const entities = level.entities.set('crate', block([30, 0, 10], [1, 1, 1]));
    const scene = resolveScene({ ...level, entities }, emptyCatalog, navigation.scene);
    navigation.update(scene, builtObstacles(scene, new Map()));
    assert.deepEqual(
      tiles().map((tile, index) => tile === before[index]),
      [false, false, true],
    );
  });

  it('gives up on a goal that is walled in without building the whole level', async () => {
    const navigation = await navigationOf({ entities: yard([10, 10]) });
    assert.equal(routeOn(navigation, [0, 0, 10], [10, 0, 10]).arrives, false);
    assert.ok(navigation.mesh.built < 50, `${navigation.mesh.built} tiles`);
  });

  it('tells an island from what the player can reach', async () => {
    const navigation = await navigationOf({
      terrain: { width: 41, depth: 21 },
      entities: { start: startAt([2, 0, 2]), ...loft },
    });
    const tiles = new Set([0, 1].map((column) => navigation.mesh.tileAt(column, 0)));
    const reached = new Set(reachablePolygons(navigation, tiles, false));
    for (const polygon of [...tiles].flatMap(({ polygons }) => polygons))
      assert.equal(reached.has(polygon), polygon.area !== Area.built);
  });

  it('is baked only when asked for, as tiles in which Detour finds the way', async () => {
    const level = {
      terrain: { width: 41, depth: 21 },
      entities: { hut: block([20, 0, 10], [4, 4, 4]) },
    };
    const sectionsOf = (json) =>
      navigationSections({ scene: resolveScene(levelOf(json), emptyCatalog) } as never);
    assert.deepEqual(await sectionsOf(level), []);
    const sections = await sectionsOf({ ...level, settings: { bakeNavigation: true } });
    const column = (kind, name) =>
      sections.find((section) => section.kind === kind).columns.get(name).values;

    const { NavMesh, NavMeshParams, NavMeshQuery, UnsignedCharArray } = await loadRecast();
    const [mesh, [side]] = [new NavMesh(), column('navigation', 'tileSize')];
    mesh.initTiled(
      NavMeshParams.create({
        orig: { x: 0, y: 0, z: 0 },
        tileWidth: side,
        tileHeight: side,
        maxTiles: 16,
        maxPolys: 1024,
      }),
    );
    column('navTiles', 'offset').forEach((offset, row) => {
      const data = new UnsignedCharArray();
      data.copy(
        column('navData', 'byte').subarray(offset, offset + column('navTiles', 'size')[row]),
      );
      mesh.addTile(data, 0, 0);
    });
    const { path } = new NavMeshQuery(mesh).computePath(
      { x: 2, y: 0, z: 10 },
      { x: 38, y: 0, z: 10 },
    );
    assert.equal(path.at(-1).x, 38);
    assert.ok(path.some(({ z }) => Math.abs(z - 10) > 2));
  });
});
