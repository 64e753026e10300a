import { Group, type Mesh, type Object3D } from 'three';
import type { Graph } from '../../core/scene/graphs';
import type { Level } from '../../core/model/level';
import type { Scene } from '../../core/scene/level';
import type { SceneGraph } from '../../core/scene/links';

export function disposeGeometries(object: Object3D): void {
  object.traverse((part) => (part as Partial<Mesh>).geometry?.dispose());
  object.removeFromParent();
}

/** An object for each graph, built again only when its nodes or the ground under it change. */
export class GraphObjects<T extends Object3D = Object3D> {
  readonly group = new Group();
  private readonly built = new Map<SceneGraph, T | undefined>();
  private isHidden: (graph: Graph) => boolean = () => false;

  /** The objects must share their materials, because only their geometries are disposed of. */
  constructor(private readonly build: (level: Level, graph: Graph) => T | undefined) {}

  /** Without those that are hidden. */
  get entries(): { graph: Graph; object: T }[] {
    return [...this.built].flatMap(([graph, object]) => (object?.visible ? { graph, object } : []));
  }

  show({ level, graphs }: Scene): void {
    const current = new Set(graphs);
    for (const graph of this.built.keys()) if (!current.has(graph)) this.drop(graph);
    for (const graph of graphs) {
      if (this.built.has(graph)) continue;
      const object = this.build(level, graph);
      this.built.set(graph, object);
      if (object) this.group.add(Object.assign(object, { visible: !this.isHidden(graph) }));
    }
  }

  hide(isHidden: (graph: Graph) => boolean): void {
    this.isHidden = isHidden;
    for (const [graph, object] of this.built) if (object) object.visible = !isHidden(graph);
  }

  /** Has the next `show` build everything again. */
  reset(): void {
    for (const graph of this.built.keys()) this.drop(graph);
  }

  private drop(graph: SceneGraph): void {
    const object = this.built.get(graph);
    if (object) disposeGeometries(object);
    this.built.delete(graph);
  }
}
