import { signal } from '@preact/signals';
import type { Rect } from '@xyflow/react';
import { itemOf, positionOf, refOf, type Item, type Point } from '../../../src/core/edit/nodes';
import { CommentBox, type NodeDoc } from '../../../src/core/model/nodes';
import { withDefaults } from '../../../src/core/records';

/** The sizes of the nodes, as the canvas has measured them. */
export const measured = signal<ReadonlyMap<Item, Point>>(new Map());

export function rectOf(doc: NodeDoc, item: Item): Rect {
  const { table, id } = refOf(item);
  const [x, y] = positionOf(doc, item);
  const [width, height] =
    table === 'comments'
      ? withDefaults(CommentBox, doc.comments.get(id)).size
      : (measured.value.get(item) ?? [0, 0]);
  return { x, y, width, height };
}

/** The box around items. A wire counts as the nodes that it joins. */
export function boundsOf(doc: NodeDoc, items: readonly Item[]): Rect {
  const placed = items.flatMap((item): Item[] => {
    const { table, id } = refOf(item);
    const wire = table === 'wires' && doc.wires.get(id);
    return wire ? [`nodes/${wire.from}`, `nodes/${wire.to}`] : [item];
  });
  const rects = placed.map((item) => rectOf(doc, item));
  const [x, y] = [Math.min(...rects.map(({ x }) => x)), Math.min(...rects.map(({ y }) => y))];
  return {
    x,
    y,
    width: Math.max(...rects.map((rect) => rect.x + rect.width)) - x,
    height: Math.max(...rects.map((rect) => rect.y + rect.height)) - y,
  };
}

export const encloses = (outer: Rect, inner: Rect): boolean =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

/** The room that a new node is given, before it can be measured. */
const [ROOM_WIDTH, ROOM_HEIGHT, STEP] = [240, 112, 24];

/** The nearest place above or below a point where a new node covers no other. */
export function freePlaceNear(doc: NodeDoc, [left, wanted]: Point): Point {
  const column = [...doc.nodes]
    .map(([id]) => rectOf(doc, itemOf('nodes', id)))
    .filter(({ x, width }) => x < left + ROOM_WIDTH && x + width > left);
  for (let distance = 0; ; distance += STEP) {
    const top = [wanted + distance, wanted - distance].find((top) =>
      column.every(({ y, height }) => y > top + ROOM_HEIGHT || y + height + STEP < top),
    );
    if (top !== undefined) return [left, top];
  }
}
