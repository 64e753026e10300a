import type { Files } from '../../base/files';
import type { Level } from '../../model/level/level';
import type { Table } from '../../records/table';
import type { CollisionModels } from '../../scene/collision/collisionModels';
import { groundCoverOf, type GroundCover } from '../../scene/cover/groundCover';
import { holesOf, type Holes } from '../../scene/holes/holes';
import type { Scene } from '../../scene/level/scene';
import type { SceneEntity } from '../../scene/entities/sceneEntity';
import type { SceneSolid } from '../../scene/solids/sceneSolid';
import { solidsOf } from '../../scene/solids/solids';
import { texts, type Section } from '../baked/section';
import type { DoodadCells } from './doodadCells';
import type { SentMeshes } from './linkedAssets';

/** The level that a link shows. */
export interface LinkedLevel {
  /** From the project's root. */
  readonly file: string;
  /** The project's, by paths from its root. */
  readonly files: Files;
  readonly scene: Scene;
}

/** A version of it, with what is derived. Their caches keep only the newest, and a game may be behind. */
export interface Version extends LinkedLevel {
  readonly level: Level;
  readonly holes: Holes;
  readonly covers: readonly GroundCover[];
  readonly solids: Table<readonly SceneSolid[]>;
}

export const versionOf = (linked: LinkedLevel): Version => ({
  ...linked,
  level: linked.scene.level,
  holes: holesOf(linked.scene),
  covers: groundCoverOf(linked.scene),
  solids: solidsOf(linked.scene),
});

/** What the changes that follow a whole level refer to by number. */
export interface Numbering {
  readonly cells: DoodadCells;
  readonly collisionModels: CollisionModels;
  /** Only for a game that asked for assets. */
  readonly meshes?: SentMeshes;
}

/** A parent that did not change has no row in a change, so it is named as well. */
export function withParentIds(
  sections: readonly Section[],
  entities: Table<SceneEntity>,
): Section[] {
  const parentId = texts(entities.sorted().map(([, { parent }]) => parent ?? ''));
  return sections.map((each) =>
    each.kind === 'entities'
      ? { ...each, columns: new Map([...each.columns, ['parentId', parentId]]) }
      : each,
  );
}
