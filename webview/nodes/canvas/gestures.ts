import { batch, signal } from '@preact/signals';
import type { EdgeChange, NodeChange, XYPosition } from '@xyflow/react';
import {
  itemOf,
  moveItems,
  placedItems,
  positionOf,
  refOf,
  type Item,
  type Point,
} from '../../../src/core/edit/nodes';
import type { NodeEditor } from '../editor';
import { describeItems } from '../labels';
import { encloses, measured, rectOf } from './geometry';

const NOWHERE: ReadonlyMap<Item, Point> = new Map();

/** Turns what the canvas reports of the mouse into a selection, and a drag into one Change. */
export class Gestures {
  /** Where the items that are being dragged are shown. */
  readonly moving = signal(NOWHERE);
  private cancelled = false;
  /** While a box is dragged: where it began, and what it adds to. */
  private box?: { start: XYPosition; kept: readonly Item[] };

  constructor(private readonly editor: NodeEditor) {}

  /** Esc puts back what is being dragged. Returns false if nothing is. */
  cancel(): boolean {
    if (this.moving.value.size === 0) return false;
    this.moving.value = NOWHERE;
    return (this.cancelled = true);
  }

  beginBox(start: XYPosition, adding: boolean): void {
    this.box = { start, kept: adding ? this.editor.selection.value : [] };
  }

  /** A box that is drawn within a comment is meant for its nodes, so a comment must lie wholly inside. */
  endBox(end: XYPosition): void {
    const { box, editor } = this;
    this.box = undefined;
    if (!box) return;
    const { x, y } = box.start;
    const [width, height] = [Math.abs(end.x - x), Math.abs(end.y - y)];
    const rect = { x: Math.min(x, end.x), y: Math.min(y, end.y), width, height };
    const comments = [...editor.doc.comments].map(([id]) => itemOf('comments', id));
    const caught = comments.filter((item) => encloses(rect, rectOf(editor.doc, item)));
    editor.select([...editor.selection.value, ...caught]);
  }

  readonly changed = (changes: Iterable<NodeChange | EdgeChange>): void => {
    const selection = new Set(this.editor.selection.value);
    const sizes: [Item, Point][] = [];
    const places = new Map<Item, Point>();
    let [dragging, selects] = [false, false];
    for (const change of changes) {
      const item = change.id as Item;
      if (change.type === 'select') {
        selects = true;
        if (!change.selected) selection.delete(item);
        else if (!this.box || refOf(item).table === 'nodes') selection.add(item);
      } else if (change.type === 'dimensions' && change.dimensions) {
        sizes.push([item, [change.dimensions.width, change.dimensions.height]]);
      } else if (change.type === 'position' && change.position && change.dragging !== undefined) {
        places.set(item, [change.position.x, change.position.y]);
        dragging = change.dragging;
      }
    }
    batch(() => {
      if (selects) this.editor.select([...(this.box?.kept ?? []), ...selection]);
      if (sizes.length > 0) measured.value = new Map([...measured.value, ...sizes]);
      if (places.size > 0) this.move(places, dragging);
    });
  };

  private move(dragged: ReadonlyMap<Item, Point>, dragging: boolean): void {
    const { editor, cancelled } = this;
    const places = cancelled ? NOWHERE : this.withPassengers(dragged);
    this.moving.value = dragging ? places : NOWHERE;
    if (dragging) return;
    this.cancelled = false;
    const label = `Move ${describeItems(editor.graph.value, [...dragged.keys()])}`;
    editor.apply(label, ({ doc }) => moveItems(doc, places));
  }

  /** A comment carries what lies inside it. */
  private withPassengers(dragged: ReadonlyMap<Item, Point>): Map<Item, Point> {
    const { doc } = this.editor;
    const places = new Map(dragged);
    for (const [comment, [toX, toY]] of dragged) {
      if (refOf(comment).table !== 'comments') continue;
      const rect = rectOf(doc, comment);
      for (const item of placedItems(doc)) {
        if (places.has(item) || !encloses(rect, rectOf(doc, item))) continue;
        const [x, y] = positionOf(doc, item);
        places.set(item, [x + toX - rect.x, y + toY - rect.y]);
      }
    }
    return places;
  }
}
