import { Box2, Group, Vector2, type Mesh, type Object3D } from 'three';
import { mapPointOf } from '../../../src/core/model/graphs';
import { graphsHolding, graphsOf, type Graph } from '../../../src/core/scene/graphs';
import type { Level } from '../../../src/core/model/level';
import { gridOf } from '../../../src/core/model/heightfield';
import { areaOfChangedGround } from '../groundChange';

/** How far a curve may swing out of the box around its nodes, as a share of that box's size. */
const SWING = 0.2;

export function disposeGeometries(object: Object3D): void {
  object.traverse((part) => (part as Partial<Mesh>).geometry?.dispose());
  object.removeFromParent();
}

function areaOf(level: Level, { nodes }: Graph): Box2 {
  const area = new Box2().setFromPoints(
    nodes.map((id) => new Vector2(...mapPointOf(level.graphNodes.get(id)!))),
  );
  return area.expandByScalar(1 + SWING * area.getSize(new Vector2()).length());
}

/** An object for each graph, built again only when its nodes or the ground under it change. */
export class GraphObjects<T extends Object3D = Object3D> {
  readonly group = new Group();
  private readonly built = new Map<Graph, { object: T; area: Box2 } | undefined>();
  private level?: Level;

  /** The objects must share their materials, because only their geometries are disposed of. */
  constructor(private readonly build: (level: Level, graph: Graph) => T | undefined) {}

  get entries(): { graph: Graph; object: T }[] {
    return [...this.built].flatMap(([graph, entry]) =>
      entry ? { graph, object: entry.object } : [],
    );
  }

  show(level: Level): void {
    const before = this.level ?? level;
    this.level = level;
    if (gridOf(before) !== gridOf(level)) this.reset();
    const edited = before.graphNodes.diff(level.graphNodes).map(({ id }) => id);
    const stale = new Set(graphsHolding(level, edited));
    const ground = this.built.size > 0 ? areaOfChangedGround(before, level) : new Box2();
    const graphs = new Set(graphsOf(level));
    for (const [graph, entry] of this.built) {
      const isKept = graphs.has(graph) && !stale.has(graph);
      if (!isKept || entry?.area.intersectsBox(ground)) this.drop(graph);
    }
    for (const graph of graphs) {
      if (this.built.has(graph)) continue;
      const object = this.build(level, graph);
      this.built.set(graph, object && { object, area: areaOf(level, graph) });
      if (object) this.group.add(object);
    }
  }

  /** Has the next `show` build everything again. */
  reset(): void {
    for (const graph of this.built.keys()) this.drop(graph);
  }

  private drop(graph: Graph): void {
    const entry = this.built.get(graph);
    if (entry) disposeGeometries(entry.object);
    this.built.delete(graph);
  }
}
