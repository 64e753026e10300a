import { InputError } from '../../base/errors';
import type { Components } from '../../model/catalog/resolveComponents';
import { countDoodads } from '../doodads/doodads';
import { round4 } from '../../base/math/scalar';
import { roundVec3, type Quat, type Vec3 } from '../../base/math/transform';
import type { Catalog } from '../../model/catalog/catalog';
import { gridOf } from '../../model/heightfield/grid';
import { readHeights } from '../../model/heightfield/heights';
import { settingsOf, type Level } from '../../model/level/level';
import { findScatterProblems } from '../scatter/plans';
import { resolveScene } from './scene';

export interface LevelInfo {
  readonly name: string;
  readonly terrain: TerrainInfo | null;
  readonly doodads: { total: number; byKind: Record<string, number> };
  readonly entities: readonly EntityInfo[];
  readonly graphs: readonly { kind: string; nodes: readonly string[]; links: number }[];
  readonly conflicts: number;
}

interface TerrainInfo {
  readonly width: number;
  readonly depth: number;
  readonly spacing: number;
  readonly minHeight: number;
  readonly maxHeight: number;
  readonly layers: readonly string[];
  readonly masks: readonly string[];
}

interface EntityInfo {
  readonly id: string;
  readonly name: string;
  readonly object?: string;
  readonly prefab?: string;
  /** The prefab instance that it came from. */
  readonly instance?: string;
  readonly parent?: string;
  readonly tags?: readonly string[];
  readonly position: Vec3;
  readonly quaternion: Quat;
  readonly scale: Vec3;
  readonly components: Components;
}

/** What `hillfort info --json` prints. Transforms are in world space. */
export function levelInfo(stored: Level, catalog: Catalog): LevelInfo {
  const [refusal] = findScatterProblems(stored);
  if (refusal) throw new InputError(refusal.message);
  const { level, entities, graphs } = resolveScene(stored, catalog);
  const byKind = countDoodads(level);
  return {
    name: settingsOf(level).name,
    terrain: terrainInfo(level),
    doodads: {
      total: [...byKind.values()].reduce((sum, amount) => sum + amount, 0),
      byKind: Object.fromEntries([...byKind].sort()),
    },
    entities: entities.sorted().map(([id, { name, record, instance, world, archetype }]) => {
      const { position, quaternion, scale } = world;
      return {
        id,
        name,
        object: record.object,
        ...(record.prefab !== undefined && { prefab: record.prefab }),
        ...(instance !== undefined && { instance }),
        parent: record.parent,
        tags: record.tags,
        position: roundVec3(position),
        quaternion: quaternion.map((part) => Math.round(part * 1e7) / 1e7 + 0) as Quat,
        scale: roundVec3(scale),
        components: archetype.merged,
      };
    }),
    graphs: graphs.map(({ kind, nodes, links }) => ({ kind, nodes, links: links.length })),
    conflicts: level.conflicts.size,
  };
}

function terrainInfo(level: Level): TerrainInfo | null {
  const grid = gridOf(level);
  if (!grid) return null;
  let [low, high] = [Infinity, -Infinity];
  for (const height of readHeights(level))
    [low, high] = [Math.min(low, height), Math.max(high, height)];
  return {
    width: grid.width,
    depth: grid.depth,
    spacing: grid.spacing,
    minHeight: round4(low),
    maxHeight: round4(high),
    layers: level.layers.sorted().map(([id]) => id),
    masks: level.masks.sorted().map(([id]) => id),
  };
}
