import { batch, computed, effect, signal, untracked, type Signal } from '@preact/signals';
import { Color } from 'three';
import { IDENTITY, isIdPath, newId, type Vec3 } from '../../../src/core/base';
import {
  dragNode,
  drawNode,
  linkNodes,
  linkProblem,
  reverseLinks,
  unlink,
} from '../../../src/core/edit/graphs';
import {
  builtInGraphKinds,
  graphKindOf,
  kindOfNode,
  patrolKind,
  type GraphKind,
} from '../../../src/core/model/graphs';
import type { Link } from '../../../src/core/scene/graphs';
import { drapedLine, nodeTransform } from '../../../src/core/scene/links';
import { deleteThings, nodeIds, nodeThing } from '../../../src/core/edit/things';
import { diffDocs, type Change } from '../../../src/core/records';
import type { Gesture, GroundInput } from '../../../src/core/edit/tools';
import { wayOf } from '../../../src/core/scene/rows';
import { log } from '../../shell/log';
import type { Hint } from '../../shell/Shell';
import { catalog, remembered } from '../../shell/view';
import { hitsUnder } from '../editing/pickThing';
import { snapPoint } from '../editing/snapPoint';
import { stateOf } from '../editing/state';
import type { LevelEditor, Takeover } from '../editor';
import { isSameSpot, type Pointer } from '../pointer';
import { HIGHLIGHT_COLOR, showHighlight, type Highlight } from './highlight';
import { BOX } from './markers';
import { isOnBridge, isOnPiece, PROBLEM_COLOR, type GraphHit, type GraphOverlay } from './overlay';

export const GRAPH_TOOL = 'tool.graph';

/** Draws graphs. It is either idle, or drawing a chain whose tip is the selected node. */
export class GraphTool {
  /** The name of the kind that a new graph gets. */
  readonly kindName: Signal<string> = remembered('graphKind', builtInGraphKinds[0].kind);
  private readonly pointer = signal<Pointer | undefined>(undefined);
  /** An open chain takes the viewport over, so that Esc ends the chain and not the tool. */
  private readonly chain: Takeover = {
    hints: () => this.hints(),
    press: (pointer) => this.press(pointer),
    hover: (pointer) => this.hover(pointer),
    cancel: () => this.endChain(),
  };
  private readonly tip = computed(() => {
    const { takeover, selection } = this.editor;
    const isOpen = takeover.value === this.chain && selection.value.length === 1;
    return isOpen ? nodeIds(selection.value).at(0) : undefined;
  });

  constructor(
    private readonly editor: LevelEditor,
    private readonly overlay: GraphOverlay,
  ) {
    showHighlight(editor.viewport, () => this.preview());
    effect(() => {
      const isStale = editor.mode.value !== GRAPH_TOOL || this.tip.value === undefined;
      if (isStale) untracked(() => this.endChain());
    });
  }

  chooseKind(name: string): void {
    this.endChain();
    this.kindName.value = name;
  }

  endChain(): void {
    if (this.editor.takeover.value === this.chain) this.editor.takeover.value = undefined;
  }

  hints(): Hint[] {
    return this.tip.value === undefined
      ? [
          ['Click', 'start a graph, branch from a node, or split a link'],
          ['Drag', 'move a node'],
          ['Ctrl+Click', 'remove'],
          ['Shift+Click', 'reverse a link'],
        ]
      : [
          ['Click', 'add a node'],
          ['Click a node', 'join it, or close the loop'],
          ['Esc', 'finish'],
        ];
  }

  hover(pointer: Pointer | undefined): void {
    this.pointer.value = pointer;
  }

  press(pointer: Pointer): Gesture<Pointer> | undefined {
    const hit = this.targetOf(pointer);
    if (hit && (pointer.ctrl || pointer.shift)) return void this.alter(hit, pointer.ctrl);
    return hit && !hit.link ? this.pressNode(pointer, hit.node) : this.addNode(pointer, hit?.link);
  }

  private get kind(): GraphKind {
    const tip = this.tip.value;
    const name = tip === undefined ? this.kindName.value : this.kindAt(tip);
    return graphKindOf(catalog.value.config, name);
  }

  private kindAt(id: string): string {
    return kindOfNode(this.editor.level.graphNodes.get(id)!);
  }

  /**
   * A plain click passes through links of other kinds, so that a patrol can cross a road.
   * All clicks pass through the graphs of prefab instances. With Ctrl or Shift, a piece stands for its link.
   */
  private targetOf(pointer: Pointer): GraphHit | undefined {
    const { ray, ctrl, shift } = pointer;
    const { graphNodes } = this.editor.level;
    const splits = (link: Link): boolean =>
      this.kindAt(link[0]) === this.kind.kind && !link.some((id) => id === this.tip.value);
    const [nearest] = ctrl || shift ? hitsUnder(this.editor, pointer) : [];
    const onPiece = nearest && isOnPiece(nearest) && this.overlay.linkOfPiece(nearest);
    return [...this.overlay.hitsOf(ray), ...(onPiece ? [onPiece] : [])]
      .filter(({ node, link }) =>
        (link ?? [node]).every((id) => graphNodes.has(id) && !isIdPath(id)),
      )
      .filter(({ thing }) => !stateOf(this.editor).isLocked(thing))
      .find(({ link }) => !link || ctrl || shift || splits(link));
  }

  private alter({ node, link, thing }: GraphHit, removes: boolean): void {
    const { editor } = this;
    this.endChain();
    if (link && removes)
      editor.edit('Remove 1 link', (level) => unlink(level, [link], catalog.value.config));
    else if (link)
      editor.edit('Reverse 1 link', (level) => reverseLinks(level, [link], catalog.value.config));
    else if (removes) editor.commit(deleteThings(editor.level, [thing], catalog.value));
    else editor.select([...editor.selection.value, nodeThing(node)]);
  }

  private addNode(pointer: Pointer, onLink: Link | undefined): Gesture<Pointer> | undefined {
    const { editor, kind } = this;
    const [id, from] = [newId(), this.tip.value];
    const start = this.onGround(pointer);
    if (!start) return undefined;
    const commit = (change: Change): void =>
      batch(() => {
        if (!editor.commit(change, [nodeThing(id)])) return;
        editor.takeover.value = onLink ? undefined : this.chain;
      });
    const context = { ...editor.toolContext(), commit };
    return this.dragging(pointer, drawNode.begin(context, { kind, id, from, onLink }, start));
  }

  /** A drag moves the node. A click joins the chain to it, or else starts one from it. */
  private pressNode(pointer: Pointer, id: string): Gesture<Pointer> {
    const { editor } = this;
    const commit = (change: Change): void => {
      if (change.edits.length === 0) return this.clickNode(id);
      if (id !== this.tip.value) this.endChain();
      editor.commit(change, [nodeThing(id)]);
    };
    const start = { ...pointer, point: nodeTransform(editor.level, id).position };
    const options = { id, label: `Move ${this.kindAt(id)} node` };
    return this.dragging(
      pointer,
      dragNode.begin({ ...editor.toolContext(), commit }, options, start),
    );
  }

  private clickNode(id: string): void {
    const { editor } = this;
    const from = this.tip.value;
    if (from === id) return this.endChain();
    if (from === undefined) {
      return batch(() => {
        editor.select([nodeThing(id)]);
        this.kindName.value = this.kindAt(id);
        editor.takeover.value = this.chain;
      });
    }
    const problem = linkProblem(editor.level, [from, id]);
    if (problem) return log('error', problem);
    const linked = linkNodes(editor.level, catalog.value.config, [from, id]);
    this.endChain();
    editor.commit(diffDocs('Link 2 nodes', editor.level, linked), [nodeThing(id)]);
  }

  private onGround(pointer: Pointer): GroundInput | undefined {
    // A patrol is drawn over a bridge, where other graphs pass under it.
    const hits = this.kind.kind === patrolKind.kind ? hitsUnder(this.editor, pointer) : [];
    const onBridge = hits.find((hit) => isOnBridge(this.editor.level, hit));
    const point = onBridge?.point ?? pointer.ground;
    return point && { ...pointer, point: snapPoint(this.editor, point) };
  }

  /** Passes moves on only once the press has become a drag. */
  private dragging(start: Pointer, gesture: Gesture): Gesture<Pointer> {
    let isDrag = false;
    return {
      ...gesture,
      update: (pointer) => {
        const input = (isDrag ||= !isSameSpot(start, pointer)) && this.onGround(pointer);
        if (input) gesture.update(input);
      },
    };
  }

  /** What a click would act on or add. */
  private preview(): Highlight {
    const { store } = this.editor;
    const [pointer, level, tip] = [this.pointer.value, store.doc.value, this.tip.value];
    if (!pointer || store.draft.value) return {};
    const hit = this.targetOf(pointer);
    const node = hit && !hit.link ? hit.node : undefined;
    const point = this.onGround(pointer)?.point;
    if (node === undefined && !point) return {};

    const isRefused =
      tip !== undefined && node !== undefined && node !== tip && linkProblem(level, [tip, node]);
    const color = isRefused ? PROBLEM_COLOR : hit ? HIGHLIGHT_COLOR : new Color(this.kind.color);
    const transform =
      node === undefined ? { ...IDENTITY, position: point! } : nodeTransform(level, node);
    const stored = (id: string): Vec3 => level.graphNodes.get(id)!.position ?? IDENTITY.position;
    const end: Vec3 = node === undefined ? [point![0], 0, point![2]] : stored(node);
    const paths = [
      ...(hit?.link ? [wayOf(level, catalog.value.config, hit.link)] : []),
      ...(tip !== undefined && tip !== node ? [drapedLine(level, stored(tip), end)] : []),
    ];
    return {
      arrows: paths.map((path) => ({ path, color })),
      boxes: [{ shape: BOX, transform, color }],
    };
  }
}
