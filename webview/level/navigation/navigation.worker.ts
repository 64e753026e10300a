import { Endpoint, type Vec3 } from '../../../src/core/base';
import { emptyLevel } from '../../../src/core/model/level';
import { resolveScene, type Scene } from '../../../src/core/scene/level';
import {
  extentOf,
  findRoute,
  loadRecast,
  reachablePolygons,
  SceneNavigation,
  squareKey,
  squaresIn,
  type NavPolygon,
  type NavTile,
} from '../../../src/core/scene/navigation';
import { withUpdate } from '../terrain/filters/levelUpdate';
import type { PageMethods, WorkerMethods } from './messages';
import { draped, pictureOf } from './pictures';

/** Of a larger level, a square of this many tiles a side is drawn. */
const WINDOW = 14;
/** How long the worker builds before it looks for newer messages, in milliseconds. */
const SLICE = 40;

const page = new Endpoint<PageMethods, WorkerMethods>((packet) => postMessage(packet), reportError);
const loading = loadRecast();
addEventListener('message', ({ data }) => void loading.then(() => page.receive(data)));

let level = emptyLevel;
let scene: Scene | undefined;
let navigation: SceneNavigation;
/** What the page has of each tile. */
const sent = new Map<number, { tile: NavTile; islands: string }>();
let [drawings, sliceBegan] = [0, 0];

/** Whether a drawing is still wanted, once any message that waits has been read. */
async function goesOn(drawing: number): Promise<boolean> {
  if (performance.now() - sliceBegan > SLICE) {
    await new Promise((resolve) => setTimeout(resolve));
    sliceBegan = performance.now();
  }
  return drawing === drawings;
}

function send(tile: NavTile, isReached: (polygon: NavPolygon) => boolean): void {
  const key = squareKey(tile.column, tile.row);
  const islands = tile.polygons
    .flatMap((polygon) => (isReached(polygon) ? [] : polygon.index))
    .join();
  if (sent.get(key)?.tile === tile && sent.get(key)!.islands === islands) return;
  sent.set(key, { tile, islands });
  page.tell('showTile', key, pictureOf(navigation.mesh, tile, isReached));
}

async function draw([x, , z]: Vec3): Promise<void> {
  const drawing = ++drawings;
  const { mesh } = navigation;
  const side = mesh.agent.tileSize;
  const extent = extentOf(navigation);
  const span = (min: number, max: number, middle: number): number[] => {
    const first = Math.max(min, Math.min(middle - (WINDOW * side) / 2, max - WINDOW * side));
    return [first, Math.min(max, first + WINDOW * side)];
  };
  const [[minX, maxX], [minZ, maxZ]] = [
    span(extent.minX, extent.maxX, x),
    span(extent.minZ, extent.maxZ, z),
  ];
  const away = ([column, row]: number[]): number =>
    Math.hypot((column + 0.5) * side - x, (row + 0.5) * side - z);
  const squares = squaresIn({ minX, minZ, maxX, maxZ }, side).sort((a, b) => away(a) - away(b));
  const wanted = new Set(squares.map((square) => squareKey(...square)));
  for (const key of sent.keys())
    if (!wanted.has(key) && sent.delete(key)) page.tell('showTile', key, undefined);
  page.tell(
    'showLinks',
    navigation.links.map(({ from, to }) => [from.point, to.point] as const),
  );

  const tiles = new Set<NavTile>();
  for (const square of squares) {
    const tile = mesh.tileAt(...square);
    tiles.add(tile);
    if (sent.get(squareKey(...square))?.tile !== tile) send(tile, () => true);
    if (!(await goesOn(drawing))) return;
  }
  const isPart = Math.max(extent.maxX - extent.minX, extent.maxZ - extent.minZ) > WINDOW * side;
  const reached = new Set<NavPolygon>();
  for (const polygon of reachablePolygons(navigation, tiles, isPart)) {
    reached.add(polygon);
    if (!(await goesOn(drawing))) return;
  }
  for (const tile of tiles) send(tile, (polygon) => reached.has(polygon));
}

page.handle({
  async update({ change, catalog, obstacles, doors }) {
    const recast = await loading;
    drawings++;
    level = withUpdate(level, change);
    scene = resolveScene(level, catalog ?? scene!.catalog, scene);
    navigation ??= new SceneNavigation(recast, scene, obstacles, doors);
    navigation.doors = doors;
    navigation.update(scene, obstacles);
  },
  draw,
  probe(from, to, traveller) {
    const route = findRoute(navigation.graphFor(traveller), from, navigation.mesh.zoneAt(to));
    return route && { ...route, waypoints: draped(navigation.mesh, route.waypoints) };
  },
});
