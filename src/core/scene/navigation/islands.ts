import { PORTAL, type NavPolygon, type NavTile } from './navTile';
import { playerStartsOf, type SceneNavigation } from './sceneNavigation';

/**
 * The polygons of some tiles that the player can get to, one by one. Where `isPart` says that there is
 * more of the level than these tiles, whatever runs off their edge is taken to be reached from there.
 * In a level without a player start, that is all of them.
 */
export function* reachablePolygons(
  navigation: SceneNavigation,
  tiles: ReadonlySet<NavTile>,
  isPart: boolean,
): Generator<NavPolygon> {
  const { mesh, scene } = navigation;
  const graph = navigation.graphFor('player');
  const all = [...tiles].flatMap(({ polygons }) => polygons);
  const starts = playerStartsOf(scene);
  if (starts.length === 0) return yield* all;
  const leaves = (polygon: NavPolygon): boolean =>
    polygon.edges.some((edge) => edge & PORTAL) &&
    mesh.neighboursOf(polygon).some(({ tile }) => !tiles.has(tile));
  const found = new Set([
    ...starts.flatMap(
      ({ position }) => graph.placesIn(mesh.zoneAt(mesh.grounded(position)))[0]?.polygon ?? [],
    ),
    ...(isPart ? all.filter(leaves) : []),
  ]);
  for (const polygon of found) {
    if (!tiles.has(polygon.tile)) continue;
    yield polygon;
    for (const other of graph.walksFrom(polygon)) found.add(other);
    for (const { to } of graph.crossingsFrom(polygon)) found.add(to.polygon);
  }
}
