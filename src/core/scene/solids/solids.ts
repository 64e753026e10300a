import { incremental } from '../../base/memo';
import { compareText } from '../../base/text';
import { Table } from '../../records/table';
import { TableIndex } from '../../records/tableIndex';
import type { SceneEntity } from '../entities/sceneEntity';
import type { Scene } from '../level/scene';
import { loadBooleans } from './booleans';
import { isCutter, mayCut, placedSolidsOf, type PlacedSolid } from './placedSolid';
import { SceneSolid } from './sceneSolid';

/** The side of the squares of the map by which solids find their neighbours, in metres. */
const CELL = 16;
/** A solid that lies on more squares is compared with all that have its parent. */
const MAX_CELLS = 64;

function cellsOf({ min, max }: PlacedSolid): string[] | undefined {
  const [west, north, east, south] = [min[0], min[2], max[0], max[2]].map((at) =>
    Math.floor(at / CELL),
  );
  const [columns, rows] = [east - west + 1, south - north + 1];
  if (!(columns * rows <= MAX_CELLS)) return undefined;
  const cells: string[] = [];
  for (let at = 0; at < columns * rows; at++)
    cells.push(`${west + (at % columns)}_${north + Math.floor(at / columns)}`);
  return cells;
}

const keysOf = (cuts: boolean, parent: string, places: readonly string[]): string[] =>
  places.map((place) => `${cuts ? '-' : '+'}${place} ${parent}`);

type Placed = Table<readonly PlacedSolid[]>;

const byPlace = new TableIndex<readonly PlacedSolid[]>((solids) =>
  solids.flatMap((each) =>
    keysOf(isCutter(each), each.parent, ['any', ...(cellsOf(each) ?? ['large'])]),
  ),
);

/** The cutters that may reach a solid, or the solids that a cutter may reach, in the order of their ids. */
function counterparts(placed: Placed, one: PlacedSolid): PlacedSolid[] {
  const cuts = isCutter(one);
  const ids = new Set<string>();
  for (const key of keysOf(!cuts, one.parent, cellsOf(one)?.concat('large') ?? ['any']))
    for (const id of byPlace.find(placed, key)) ids.add(id);
  const found: PlacedSolid[] = [];
  for (const id of ids)
    for (const other of placed.get(id)!)
      if (cuts ? mayCut(one, other) : mayCut(other, one)) found.push(other);
  return found.sort((a, b) => compareText(a.entity, b.entity));
}

interface Solids {
  readonly entities: Table<SceneEntity>;
  readonly placed: Placed;
  readonly built: Table<readonly SceneSolid[]>;
}

function advance(entities: Table<SceneEntity>, last?: Solids): Solids {
  const edited = new Map<string, PlacedSolid[] | undefined>();
  const visit = (entity: SceneEntity | undefined, id: string): void => {
    const solids = entity ? placedSolidsOf(entity) : [];
    if (solids.length > 0) edited.set(id, solids);
    else if (last?.placed.has(id)) edited.set(id, undefined);
  };
  if (last) for (const { id, after } of last.entities.diff(entities, Object.is)) visit(after, id);
  else entities.forEach(visit);

  const placed = (last?.placed ?? Table.of()).with(edited);
  const stale = new Set(edited.keys());
  if (last) {
    const moved = [...stale].flatMap((id) =>
      [last.placed, placed].flatMap((of) => of.get(id) ?? []),
    );
    for (const cutter of moved.filter(isCutter))
      for (const { entity } of counterparts(placed, cutter)) stale.add(entity);
  }
  const rebuilt = (id: string): SceneSolid[] | undefined =>
    placed
      .get(id)
      ?.map(
        (each, at) =>
          new SceneSolid(
            each,
            isCutter(each) ? [] : counterparts(placed, each),
            last?.built.get(id)?.[at],
          ),
      );
  const built = (last?.built ?? Table.of()).with(
    Array.from(stale, (id) => [id, rebuilt(id)] as const),
  );
  return { entities, placed, built };
}

const resolveSolids = incremental((entities: Table<SceneEntity>) => entities.lineage, advance);

/** A scene's solids, cutters included, by entity. Its cost follows the edit, and `changedIds` works on it. */
export const solidsOf = ({ entities }: Pick<Scene, 'entities'>): Table<readonly SceneSolid[]> =>
  resolveSolids(entities).built;

/** The solids that a cutter of the scene may reach. */
export const targetsOfCutter = ({ entities }: Scene, cutter: PlacedSolid): PlacedSolid[] =>
  counterparts(resolveSolids(entities).placed, cutter);

/** In the order of their ids. */
export const allSolids = (scene: Scene): SceneSolid[] =>
  solidsOf(scene)
    .sorted()
    .flatMap(([, solids]) => solids);

/** Makes every `SceneSolid.mesh` of a scene readable. It loads nothing unless a solid is cut. */
export async function loadSolids(scene: Scene): Promise<void> {
  if ([...solidsOf(scene)].some(([, solids]) => solids.some(({ isCut }) => isCut)))
    await loadBooleans();
}

/** The solids that have something left to draw and collide with. It needs `loadSolids` first. */
export function builtSolids(scene: Scene, chosen = scene.entities): SceneSolid[] {
  const solids =
    chosen === scene.entities
      ? allSolids(scene)
      : chosen.sorted().flatMap(([id]) => solidsOf(scene).get(id) ?? []);
  return solids.filter(({ mesh }) => mesh.indices.length > 0);
}
