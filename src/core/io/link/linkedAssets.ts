import { findDefinition, type Catalog } from '../../model/catalog/catalog';
import { findPrefab } from '../../model/catalog/prefab';
import type { Level } from '../../model/level/level';
import type { Script } from '../../model/nodes/nodeDoc';
import { sameValue } from '../../records/json';
import type { Table } from '../../records/table';
import { lookKey } from '../../scene/collision/collisionModels';
import type { SceneEntity } from '../../scene/entities/sceneEntity';
import type { Scene } from '../../scene/level/scene';
import type { SceneSolid } from '../../scene/solids/sceneSolid';
import { solidsOf } from '../../scene/solids/solids';
import { rowsOf } from '../baked/rows';
import type { Section } from '../baked/section';
import { MESH_INSTANCES } from '../bakedAssets/columns';
import { SectionBuilder } from '../bakedAssets/sectionBuilder';
import { IDENTITY, type Transform } from '../../base/math/transform';
import { transformIn, type Axes } from '../exporting/axes';
import { usesOf, type Uses } from '../exporting/uses';

/** As much of a project as a level uses, so that a game is not sent the meshes of all the rest. */
export function usedPart(
  level: Level,
  whole: Catalog,
  scripts: ReadonlyMap<string, Script>,
): { catalog: Catalog; uses: Uses } {
  let catalog: Catalog = { ...whole, definitions: [], prefabs: [] };
  for (let last: Uses | undefined; ;) {
    const running = (last?.script ?? []).flatMap((name) => scripts.get(name.normalize()) ?? []);
    const uses = usesOf(level, catalog, running);
    if (sameValue(uses, last)) return { catalog, uses };
    const definitions = (['doodad', 'object'] as const).flatMap((kind) =>
      uses[kind].flatMap((name) => findDefinition(whole, kind, name) ?? []),
    );
    const prefabs = uses.prefab.flatMap((name) => findPrefab(whole.prefabs, name) ?? []);
    catalog = { ...whole, definitions: [...new Set(definitions)], prefabs: [...new Set(prefabs)] };
    last = uses;
  }
}

const drawnOf = (solids: readonly SceneSolid[] = []): SceneSolid[] =>
  solids.filter(({ mesh }) => mesh.indices.length > 0);

const looksAlike = (a: SceneSolid, b: SceneSolid): boolean =>
  a.mesh === b.mesh &&
  sameValue([a.placed.fields, a.placed.local], [b.placed.fields, b.placed.local]);

/** The numbers of the meshes that a game got with a whole level. */
export class SentMeshes {
  private readonly byLook: ReadonlyMap<string, number>;
  private readonly byEntity = new Map<string, { mesh: number; solids: SceneSolid[] }>();

  constructor(scene: Scene, assets: readonly Section[]) {
    const rows = <Row>(kind: string): Row[] => rowsOf(assets.find((each) => each.kind === kind));
    this.byLook = new Map(rows<{ look: string }>('meshes').map(({ look }, row) => [look, row]));
    const entities = scene.entities.sorted();
    type Instance = { role: string; mesh: number; entityRow: number };
    for (const { role, mesh, entityRow } of rows<Instance>('meshInstances')) {
      if (role !== 'solid') continue;
      const [id] = entities[entityRow];
      this.byEntity.set(id, { mesh, solids: drawnOf(solidsOf(scene).get(id)) });
    }
  }

  hasDoodad(name: string): boolean {
    return this.byLook.has(lookKey({ source: 'doodad', name }));
  }

  /** Where some entities' meshes are placed. `undefined` if one of them has not been sent. */
  instances(scene: Scene, entities: Table<SceneEntity>, axes: Axes): Section | undefined {
    const instances = new SectionBuilder('meshInstances', MESH_INSTANCES);
    for (const [entityRow, [id, { archetype }]] of entities.sorted().entries()) {
      const placed = archetype
        .visuals('game')
        .map((visual): [string, number | undefined, Transform] => [
          'look',
          this.byLook.get(lookKey(visual)),
          visual.transform,
        ]);
      const solids = drawnOf(solidsOf(scene).get(id));
      if (solids.length > 0) placed.push(['solid', this.meshOfSolids(id, solids), IDENTITY]);
      for (const [role, mesh, at] of placed) {
        if (mesh === undefined) return undefined;
        const { position, quaternion, scale } = transformIn(axes, at);
        instances.add({ mesh, entityRow, role, position, quaternion, scale });
      }
    }
    return instances.build();
  }

  private meshOfSolids(id: string, solids: readonly SceneSolid[]): number | undefined {
    const sent = this.byEntity.get(id);
    const isSame =
      sent?.solids.length === solids.length &&
      solids.every((solid, at) => looksAlike(solid, sent.solids[at]));
    return isSame ? sent.mesh : undefined;
  }
}
