import { computed, type ReadonlySignal } from '@preact/signals';
import type { Edge, Node } from '@xyflow/react';
import { reroute, wireType } from '../../../src/core/model/nodes';
import {
  itemOf,
  placedItems,
  positionOf,
  refOf,
  type Item,
  type Point,
} from '../../../src/core/edit/nodes';
import { sameValue } from '../../../src/core/records';
import type { Editing } from '../context';
import type { Mark } from '../feature';
import { measured, rectOf } from './geometry';
import { handleIdOf } from './pinIds';

/** Names the colour of a category in the style sheet. */
export const categoryClass = (category = 'unknown'): string => `category-${category.toLowerCase()}`;

const classesOf = (own: string, marks: readonly (Mark | undefined)[]): string =>
  [own, ...marks.flatMap((mark) => mark?.className ?? [])].join(' ');

/** The canvas draws again each element that is a new object, so those that are the same are kept. */
function keepingUnchanged<T extends { id: string }>(list: () => T[]): ReadonlySignal<T[]> {
  let known = new Map<string, T>();
  return computed(() => {
    const elements = list().map((element) =>
      sameValue(element, known.get(element.id)) ? known.get(element.id)! : element,
    );
    known = new Map(elements.map((element) => [element.id, element]));
    return elements;
  });
}

/** The nodes and comments as the canvas wants them. What they show, each reads for itself. */
export function canvasNodes(
  { editor, contributions }: Editing,
  moving: ReadonlySignal<ReadonlyMap<Item, Point>>,
): ReadonlySignal<Node[]> {
  return keepingUnchanged(() => {
    const doc = editor.store.shown.value;
    const selection = new Set(editor.selection.value);
    return placedItems(doc).map((item): Node => {
      const { table, id } = refOf(item);
      const [x, y] = moving.value.get(item) ?? positionOf(doc, item);
      const size = measured.value.get(item);
      const common = {
        id: item,
        data: {},
        position: { x, y },
        selected: selection.has(item),
        measured: size && { width: size[0], height: size[1] },
      };
      if (table === 'comments') {
        const { width, height } = rectOf(doc, item);
        const marks = contributions.map(({ markComment }) => markComment?.(id));
        const className = classesOf('category-comment', marks);
        return { ...common, type: 'comment', width, height, zIndex: -1, className };
      }
      const { type } = doc.nodes.get(id)!;
      const marks = contributions.map(({ markNode }) => markNode?.(id));
      return {
        ...common,
        type: type === reroute.type ? 'reroute' : 'node',
        zIndex: common.selected ? 2 : 1,
        className: classesOf(categoryClass(editor.library.get(type)?.category), marks),
      };
    });
  });
}

export function canvasEdges({ editor, contributions }: Editing): ReadonlySignal<Edge[]> {
  return keepingUnchanged(() => {
    const graph = editor.shown.value;
    const { nodes, wires } = graph.doc;
    const selection = new Set(editor.selection.value);
    return wires
      .sorted()
      .filter(([, { from, to }]) => nodes.has(from) && nodes.has(to))
      .map(([id, wire]) => ({
        id: itemOf('wires', id),
        source: itemOf('nodes', wire.from),
        sourceHandle: handleIdOf(wire.output),
        target: itemOf('nodes', wire.to),
        targetHandle: handleIdOf(wire.input),
        selected: selection.has(itemOf('wires', id)),
        className: classesOf(
          `type-${wireType(graph, wire)}`,
          contributions.map(({ markWire }) => markWire?.(id)),
        ),
      }));
  });
}
