import { pieceId } from '../../base/ids';
import { boundsOf, type MapBounds, type MapPoint } from '../../base/math/plane';
import { round4 } from '../../base/math/scalar';
import { roundVec3, type Vec3 } from '../../base/math/transform';
import type { Catalog } from '../../model/catalog/catalog';
import { Entity } from '../../model/components/entity';
import { DoodadCell, type Doodad } from '../../model/doodads/cell';
import { mapPointOf, type GraphNode } from '../../model/graphs/graphNode';
import { waterKind } from '../../model/graphs/kinds';
import { isRowKind } from '../../model/graphs/rowKind';
import type { Level } from '../../model/level/level';
import { withoutDefaults } from '../../records/schema';
import { bridgePieces } from '../bridges/bridgePieces';
import { LAID_BY_ROW } from '../doodads/sceneCell';
import { isCourseNode } from '../graphs/curve';
import type { HeightFinder, Piece } from '../links/piece';
import { rowPieces } from '../rows/rowPieces';
import { heightFinderOf } from '../terrain/ground';
import type { Plan } from './plans';
import { counterOf, expandPiece } from './repeatedPrefab';

/** A cell is drawn or left out as a whole, so a long row has several. */
const DOODADS_IN_CELL = 64;

/** The pieces of one plan, as a level would store them. */
export interface PieceRecords {
  readonly entities: ReadonlyMap<string, Entity>;
  readonly graphNodes: ReadonlyMap<string, GraphNode>;
  readonly doodads: ReadonlyMap<string, DoodadCell>;
  /** Around the points whose heights they depend on. */
  readonly area: MapBounds;
}

export function recordsOf(level: Level, catalog: Catalog, plan: Plan): PieceRecords {
  const entities = new Map<string, Entity>();
  const graphNodes = new Map<string, GraphNode>();
  const doodads: Doodad[] = [];
  const points: MapPoint[] = [mapPointOf(level.graphNodes.get(plan.node)!)];
  const groundAt = heightFinderOf(level);
  const heightAt: HeightFinder = (x, z) => {
    points.push([x, z]);
    return groundAt(x, z);
  };
  const aboveGround = ([x, y, z]: Vec3): Vec3 => roundVec3([x, y - heightAt(x, z), z]);

  function addContents(id: string, instance: Entity): void {
    const held = expandPiece(catalog, id, instance, heightAt);
    for (const [path, part] of [...held.entities, ...held.grounded]) entities.set(path, part);
    for (const doodad of held.doodads) doodads.push(doodad);
    for (const [path, node] of held.graphNodes) {
      // Pieces stand on the land, so they cannot also shape it.
      const isLand = isCourseNode(node) || node.kind === waterKind.kind;
      if (!isLand && !isRowKind(catalog.config, node.kind)) graphNodes.set(path, node);
    }
    for (const row of held.rows) rowPieces(row, heightAt).forEach(add);
  }

  function add({ id, place, entity, doodad, isAnchored }: Piece): void {
    const [position, rotation, scale] = [place.position, place.rotation, place.scale].map(
      roundVec3,
    );
    if (doodad) {
      const [[x, y, z], [pitch, yaw, roll]] = [aboveGround(position), rotation];
      // A doodad has one scale, so it grows in every direction as it stretches.
      const size = round4(scale[0] * scale[2]);
      doodads.push({ kind: doodad, x, y, z, yaw, pitch, roll, scale: size, source: LAID_BY_ROW });
    }
    if (!entity) return;
    const { prefab } = entity;
    const where: Entity =
      prefab && isAnchored ? { anchor: 'ground', position: aboveGround(position) } : { position };
    const record = withoutDefaults(Entity, { ...entity, ...where, rotation, scale });
    entities.set(id, record);
    if (prefab && !counterOf(catalog).ofPrefab(prefab).problem) addContents(id, record);
  }

  const pieces =
    plan.kind === 'row' ? rowPieces(plan, heightAt) : bridgePieces(plan, catalog, heightAt);
  pieces.forEach(add);
  const cells = new Map<string, DoodadCell>();
  for (let at = 0; at < doodads.length; at += DOODADS_IN_CELL) {
    const id = `${pieceId(plan.node, 'doodads')}/${cells.size + 1}`;
    cells.set(id, DoodadCell.of(doodads.slice(at, at + DOODADS_IN_CELL)));
  }
  return { entities, graphNodes, doodads: cells, area: boundsOf(points) };
}
