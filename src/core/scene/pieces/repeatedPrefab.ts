import { MAX_NESTING, MAX_PIECES } from '../../base/limits';
import { memoized } from '../../base/memo';
import type { Catalog } from '../../model/catalog/catalog';
import { sizeOfPrefab } from '../../model/catalog/prefab';
import type { Entity } from '../../model/components/entity';
import type { GraphNode } from '../../model/graphs/graphNode';
import { isRowKind } from '../../model/graphs/rowKind';
import { emptyLevel } from '../../model/level/level';
import { Table } from '../../records/table';
import { graphsOf } from '../graphs/graphs';
import type { HeightFinder } from '../links/piece';
import { contentsOf, type Contents } from '../prefabs/contents';
import { placeInstance, type InstancePlacement } from '../prefabs/placeInstance';
import {
  placesIn,
  planRow,
  postOf,
  rowStyleOf,
  type Repeated,
  type RowPlan,
} from '../rows/rowPlan';

/** A piece is never stretched by more than this on level ground, and the rows inside it grow with it. */
const MOST_STRETCH = 1.5;
/** Counts stop here, so that sums of them stay exact. */
export const COUNTLESS = 1e9;

/** What something adds to a level: entities, graph nodes and doodads. */
export interface Size {
  readonly records: number;
  /** Why a prefab is not expanded. It then adds nothing. */
  readonly problem?: string;
}

interface ExpandedPiece extends InstancePlacement, Pick<Contents, 'entities'> {
  /** The plans of the rows that are inside it. */
  readonly rows: readonly RowPlan[];
}

function rowsAmong(catalog: Catalog, graphNodes: Table<GraphNode>, at: HeightFinder): RowPlan[] {
  return graphsOf({ ...emptyLevel, graphNodes }).flatMap((row) => {
    const style = rowStyleOf(graphNodes, row, at);
    return row.nodes.map((id) => planRow(graphNodes, id, style));
  });
}

/** What a piece that is a prefab instance holds. */
export function expandPiece(
  catalog: Catalog,
  id: string,
  instance: Entity,
  heightAt: HeightFinder,
): ExpandedPiece {
  const contents = contentsOf(catalog, id, instance);
  const placement = placeInstance(id, contents, {
    entityAt: (path) => (path === id ? instance : undefined),
    heightAt,
  });
  const nodes = [...placement.graphNodes].filter(([, { kind }]) => isRowKind(catalog.config, kind));
  const rows = nodes.length > 0 ? rowsAmong(catalog, Table.of(nodes), heightAt) : [];
  return { ...placement, entities: contents.entities, rows };
}

/** Counts what rows would make, without making it. Each prefab is counted once. */
class Counter {
  private readonly sizes = new Map<string, Size>();
  /** The prefabs that are being counted, each through a row in the one before. */
  private readonly path = new Set<string>();

  constructor(private readonly catalog: Catalog) {}

  ofRow(plan: RowPlan): Size {
    const [piece, post] = [plan.style, postOf(plan.style)].map((what) => this.ofPiece(what));
    const records = placesIn(plan) * piece.records + plan.posts.length * post.records;
    return { records: Math.min(records, COUNTLESS), problem: piece.problem ?? post.problem };
  }

  ofPrefab(name: string): Size {
    const { sizes, path } = this;
    if (path.has(name) || path.size >= MAX_NESTING) return { records: 0, problem: 'endless' };
    if (!sizes.has(name)) {
      path.add(name);
      sizes.set(name, this.count(name));
      path.delete(name);
    }
    return sizes.get(name)!;
  }

  private ofPiece({ object, doodad, prefab }: Repeated): Size {
    const { records, problem }: Size = prefab ? this.ofPrefab(prefab) : { records: 0 };
    return { records: records + (object || prefab ? 1 : 0) + (doodad ? 1 : 0), problem };
  }

  private count(prefab: string): Size {
    const { records = 0, doodads = 0, problem } = sizeOfPrefab(this.catalog.prefabs, prefab) ?? {};
    if (problem || records + doodads > MAX_PIECES) return { records: records + doodads, problem };
    const instance: Entity = { prefab, scale: [MOST_STRETCH, 1, MOST_STRETCH] };
    const rows = expandPiece(this.catalog, 'piece', instance, () => 0).rows.map(this.ofRow, this);
    if (rows.some((row) => row.problem)) {
      const why = 'repeats a prefab that is broken, or that leads back to itself';
      return { records: 0, problem: `A row in the prefab "${prefab}" ${why}.` };
    }
    return { records: rows.reduce((sum, row) => sum + row.records, records + doodads) };
  }
}

export const counterOf: (catalog: Catalog) => Pick<Counter, 'ofRow' | 'ofPrefab'> = memoized(
  (catalog: Catalog) => new Counter(catalog),
);
