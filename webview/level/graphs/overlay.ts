import { computed, effect, type ReadonlySignal } from '@preact/signals';
import { Box3, Color, Group, Matrix4, Ray as ThreeRay, Raycaster, Vector3 } from 'three';
import { LineSegments2 } from 'three/addons/lines/LineSegments2.js';
import {
  lengthOf,
  lerp,
  matrixOf,
  nearestShare,
  scaled,
  type Ray,
  type Vec3,
} from '../../../src/core/base';
import { nodeIds, nodeThing } from '../../../src/core/edit/things';
import { graphKindOf, mapPointOf, patrolKind, wallKind } from '../../../src/core/model/graphs';
import {
  isCourseNode,
  riseOf,
  successorsOf,
  type Graph,
  type Link,
} from '../../../src/core/scene/graphs';
import { nodeTransform } from '../../../src/core/scene/links';
import type { Level } from '../../../src/core/model/level';
import { raycastGround } from '../../../src/core/scene/terrain';
import { wayOf } from '../../../src/core/scene/rows';
import { GraphObjects } from '../../../src/three/graphs/graphObjects';
import type { Hit } from '../../../src/three/instances/pick';
import type { Pickable } from '../../scene/editedScene';
import { catalog } from '../../shell/view';
import { stateOf } from '../editing/state';
import type { LevelEditor } from '../editor';
import { diagram, type Arrow } from './linkLines';
import { BOX, fitMarkersTo, growthAt, NODE_SIZE, pixelSizeAt, type Marker } from './markers';

export const PROBLEM_COLOR = new Color('#ff4040');
const RENDER_ORDER = 10;
/** How far from a node or link a click still counts, in pixels. */
const SLACK = 5;
/** Nodes and links are drawn over everything, so their hits count as nearer than all else. */
const IN_FRONT = { node: 1e-6, link: 1e-4 };

const NODE_BOX = new Box3().setFromCenterAndSize(new Vector3(), new Vector3().setScalar(NODE_SIZE));

/** What is under the pointer. For a link, `node` is its nearer end. */
export interface GraphHit extends Hit {
  readonly node: string;
  readonly link?: Link;
}

/** The overlay's own hits name their node. Any other that leads to a node is on one of its pieces. */
export const isOnPiece = (hit: Hit): boolean => !('node' in hit);

export const isOnBridge = ({ graphNodes }: Level, hit: Hit): boolean =>
  isOnPiece(hit) && nodeIds([hit.thing]).some((id) => isCourseNode(graphNodes.get(id)));

/** One graph's boxes and arrows. */
class GraphDiagram extends Group {
  readonly boxes: readonly (Marker & { id: string })[];
  readonly arrows: readonly (Arrow & { link: Link })[];
  private readonly lines = new Group();
  private readonly markers = new Group();
  /** A wall or a road shows where its graph runs, but a patrol has only its line. */
  private readonly needsLine: boolean;

  constructor(level: Level, graph: Graph) {
    super();
    const { config } = catalog.peek();
    const color = new Color(graphKindOf(config, graph.kind).color);
    this.boxes = graph.nodes.map((id) => ({
      id,
      shape: BOX,
      transform: nodeTransform(level, id),
      color,
    }));
    this.arrows = graph.links.map((link) => ({
      link,
      path: wayOf(level, config, link),
      color: riseOf(level, link) > 0 ? PROBLEM_COLOR : color,
    }));
    this.needsLine =
      graph.kind === patrolKind.kind || Object.hasOwn(config.graphKinds ?? {}, graph.kind);
    for (const part of diagram(this.arrows, this.boxes, RENDER_ORDER))
      (part instanceof LineSegments2 ? this.lines : this.markers).add(part);
    this.add(this.lines, this.markers);
  }

  reveal(isRevealed: boolean): void {
    this.markers.visible = isRevealed;
    this.lines.visible = isRevealed || this.needsLine;
  }
}

/** Draws and picks the nodes and links of every graph. They show while wanted, or under the pointer. */
export class GraphOverlay implements Pickable {
  private readonly diagrams = new GraphObjects((level, graph) => new GraphDiagram(level, graph));

  constructor(
    private readonly editor: LevelEditor,
    private readonly wanted: ReadonlySignal<ReadonlySet<string> | 'all'>,
  ) {
    const { viewport } = editor;
    viewport.helpers.add(this.diagrams.group);
    fitMarkersTo(viewport);
    const hovered = computed(() => nodeIds(editor.hovered.value ? [editor.hovered.value] : [])[0]);
    let config = catalog.peek().config;
    effect(() => {
      if (config !== catalog.value.config) this.diagrams.reset();
      config = catalog.value.config;
      const hides = stateOf(editor).layers.hidesRecord.value;
      this.diagrams.hide(({ nodes }) => hides('graphNodes', nodes[0]));
      this.diagrams.show(editor.resolved.value);
      for (const { graph, object } of this.diagrams.entries)
        object.reveal(this.isWanted(graph) || graph.nodes.includes(hovered.value));
      viewport.redraw();
    });
  }

  /** The nodes and then the links that a ray passes, the nearest first. */
  hitsOf({ origin, direction }: Ray): GraphHit[] {
    const ray = new ThreeRay(new Vector3(...origin), new Vector3(...direction));
    // What is out of sight must not take a click from anything that is in sight.
    const lastInLine = (hit: GraphHit): GraphHit => {
      const ground = raycastGround(this.editor.level, { origin, direction }) ?? hit.point;
      return { ...hit, distance: hit.distance + ray.origin.distanceTo(new Vector3(...ground)) };
    };
    return this.diagrams.entries
      .flatMap(({ graph, object: { boxes, arrows } }) => {
        const hits = [
          ...boxes.flatMap((box) => this.hitNode(ray, box) ?? []),
          ...arrows.flatMap((arrow) => this.hitLink(ray, arrow) ?? []),
        ];
        return hits.length === 0 || this.isWanted(graph) ? hits : hits.map(lastInLine);
      })
      .sort((a, b) => Number(!!a.link) - Number(!!b.link) || a.distance - b.distance);
  }

  pick(ray: Ray): Hit[] {
    const hits = [...this.hitsOf(ray), ...this.wallHitsOf(ray)].sort(
      (a, b) => a.distance - b.distance,
    );
    return hits.filter(({ node }, index) => hits.findIndex((hit) => hit.node === node) === index);
  }

  /** The link that a piece of a row or bridge lies on, given a hit on the piece. */
  linkOfPiece(hit: Hit): GraphHit | undefined {
    const [node] = nodeIds([hit.thing]);
    const { level } = this.editor;
    const awayFrom = (link: Link): number => {
      const [from, to] = link.map((id) => mapPointOf(level.graphNodes.get(id)!));
      const [x, , z] = hit.point;
      const share = nearestShare(from, to, x, z);
      return lengthOf(lerp(from[0], to[0], share) - x, lerp(from[1], to[1], share) - z);
    };
    const [link] = (node === undefined ? [] : successorsOf(level.graphNodes, node))
      .map((to): Link => [node, to])
      .sort((a, b) => awayFrom(a) - awayFrom(b));
    return link && { ...hit, node, link };
  }

  boxOf(): Box3 {
    return NODE_BOX;
  }

  private isWanted({ nodes }: Graph): boolean {
    const wanted = this.wanted.value;
    return wanted === 'all' || (wanted.size > 0 && nodes.some((id) => wanted.has(id)));
  }

  /** A wall stands for its node that is nearest to where it is hit. */
  private wallHitsOf({ origin, direction }: Ray): GraphHit[] {
    const { scene, store } = this.editor;
    const caster = new Raycaster(new Vector3(...origin), new Vector3(...direction));
    return scene.scenery.entries.flatMap(({ graph, object }) => {
      const [hit] = graph.kind === wallKind.kind ? caster.intersectObject(object) : [];
      if (!hit) return [];
      const away = (id: string): number =>
        hit.point.distanceTo(new Vector3(...nodeTransform(store.shown.peek(), id).position));
      const node = graph.nodes.reduce((best, id) => (away(id) < away(best) ? id : best));
      return { thing: nodeThing(node), node, distance: hit.distance, point: hit.point.toArray() };
    });
  }

  private hitNode(
    ray: ThreeRay,
    { id, transform }: GraphDiagram['boxes'][number],
  ): GraphHit | undefined {
    const { position, scale } = transform;
    const pixel = pixelSizeAt(this.editor.viewport, position);
    const growth = growthAt(pixel) + (2 * SLACK * pixel) / NODE_SIZE;
    const placed = new Matrix4().fromArray(
      matrixOf({ ...transform, scale: scaled(scale, growth) }),
    );
    if (pixel <= 0 || !ray.clone().applyMatrix4(placed.invert()).intersectsBox(NODE_BOX))
      return undefined;
    // Of boxes that overlap on the screen, the one whose middle is closest to the pointer wins.
    const distance = (IN_FRONT.node * ray.distanceToPoint(new Vector3(...position))) / pixel;
    return { thing: nodeThing(id), node: id, distance, point: position };
  }

  private hitLink(
    ray: ThreeRay,
    { link, path }: GraphDiagram['arrows'][number],
  ): GraphHit | undefined {
    const [from, to, nearest] = [new Vector3(), new Vector3(), new Vector3()];
    let best: { point: Vec3; pixels: number } | undefined;
    for (let index = 1; index < path.length; index++) {
      const gap = ray.distanceSqToSegment(
        from.fromArray(path[index - 1]),
        to.fromArray(path[index]),
        undefined,
        nearest,
      );
      const pixels =
        Math.sqrt(Math.abs(gap)) / pixelSizeAt(this.editor.viewport, nearest.toArray());
      if (pixels >= 0 && pixels < (best?.pixels ?? SLACK))
        best = { point: nearest.toArray(), pixels };
    }
    if (!best) return undefined;
    const [toStart, toEnd] = [path[0], path.at(-1)!].map((end) =>
      from.fromArray(end).distanceTo(to.fromArray(best.point)),
    );
    const node = link[toStart <= toEnd ? 0 : 1];
    return {
      thing: nodeThing(node),
      node,
      link,
      distance: IN_FRONT.link * (1 + best.pixels),
      point: best.point,
    };
  }
}
