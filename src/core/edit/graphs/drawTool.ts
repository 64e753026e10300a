import type { Catalog } from '../../model/catalog/catalog';
import { kindOfNode, mapPointOf } from '../../model/graphs/graphNode';
import { patrolKind, roadKind, waterKind } from '../../model/graphs/kinds';
import { isRowKind, type RowFields } from '../../model/graphs/rowKind';
import type { Level } from '../../model/level/level';
import { round4 } from '../../base/math/scalar';
import { deckHeight, isBridgedAt } from '../../scene/graphs/courses';
import { withPaintable } from '../terrain/paintable';
import { draftGesture } from '../tools/draftGesture';
import type { GroundInput, Tool, ToolContext } from '../tools/tool';
import { gridOf } from '../../model/heightfield/grid';
import { groundHeight } from '../../scene/terrain/ground';
import { layersInOrder, MAX_LAYERS } from '../../scene/terrain/layers';
import type { GraphKind } from '../../model/graphs/graphKind';
import { withNodes, type Link } from '../../scene/graphs/graphs';
import { addNode, extendGraph, insertNode, linkProblem, linkNodes, slideNode } from './operations';
import type { MapPoint } from '../../base/math/plane';

/** Enough for a loop that is drawn on level ground to show. */
const FIRST_WATER_DEPTH = 0.3;
const ROAD_LAYER = { id: 'road', name: 'Road', color: '#a08662' };

/** The layer for a new road to paint: one that is named like a road, or else a new one. */
function withRoadLayer(level: Level): [Level, layer?: string] {
  const layers = layersInOrder(level);
  const named = [/road/i, /path|track|trail|dirt|gravel/i].flatMap((pattern) =>
    layers.filter(({ id, name }) => pattern.test(id) || pattern.test(name)),
  );
  if (named.length > 0 || layers.length >= MAX_LAYERS) return [level, named[0]?.id];
  const { id, ...look } = ROAD_LAYER;
  return [withPaintable(level, 'layers', id, look), id];
}

/** What a new row repeats: the Object that is named like a fence, with its post, if the project has one. */
function fenceOf({ definitions }: Catalog): Partial<RowFields> {
  const named = (pattern: RegExp): string | undefined =>
    definitions.find(({ kind, name }) => kind === 'object' && pattern.test(name))?.name;
  const object = named(/fence$/i);
  return object ? { object, post: named(/fence.?post$/i), stretch: true, follow: 'slope' } : {};
}

/** Adds a graph's first node, with what it needs to show at once: a water level, a road's layer, or a row's fence. */
function startGraph(
  { level, catalog }: ToolContext,
  kind: GraphKind,
  id: string,
  point: MapPoint,
): Level {
  if (gridOf(level) && kind.kind === waterKind.kind) {
    const surface = round4(groundHeight(level, ...point) + FIRST_WATER_DEPTH);
    return addNode(level, kind, id, point, { level: surface });
  }
  if (isRowKind(catalog.config, kind.kind))
    return addNode(level, kind, id, point, fenceOf(catalog));
  if (kind.kind !== roadKind.kind) return addNode(level, kind, id, point);
  const [ready, layer] = gridOf(level) ? withRoadLayer(level) : [level];
  return addNode(ready, kind, id, point, { layer, bridges: true });
}

/** Lifts a patrol's node onto the bridge that it is under. One that was on a bridge `before` comes down again. */
function ontoDeck(level: Level, id: string, before = level): Level {
  const node = level.graphNodes.get(id)!;
  if (kindOfNode(node) !== patrolKind.kind) return level;
  const [x, z] = mapPointOf(node);
  const deck = deckHeight(level, x, z);
  if (deck === undefined && !isBridgedAt(before, ...mapPointOf(before.graphNodes.get(id)!)))
    return level;
  const above = deck === undefined ? 0 : round4(deck - groundHeight(level, x, z));
  return withNodes(level, [[id, { ...node, position: [x, above, z] }]]);
}

export interface NewNode {
  readonly kind: GraphKind;
  readonly id: string;
  /** The end of the chain that is being drawn. */
  readonly from?: string;
  /** A link for the node to split. */
  readonly onLink?: Link;
}

/** Adds a node under the pointer. It follows the pointer until the button is let go. */
export const drawNode: Tool<NewNode> = {
  begin(context, { kind, id, from, onLink }, start) {
    const { level, catalog } = context;
    const added = (point: MapPoint): Level => {
      if (!onLink) {
        return from === undefined
          ? startGraph(context, kind, id, point)
          : extendGraph(level, catalog.config, from, id, point);
      }
      const split = insertNode(level, catalog.config, onLink, id, point);
      return from === undefined || linkProblem(split, [from, id])
        ? split
        : linkNodes(split, catalog.config, [from, id]);
    };
    const gesture = draftGesture<GroundInput>(
      context,
      `${onLink ? 'Insert' : 'Add'} ${kind.kind} node`,
      (_, { point: [x, , z] }) => ontoDeck(added([x, z]), id),
    );
    gesture.update(start);
    return gesture;
  },
};

/** Drags a node over the ground. */
export const dragNode: Tool<{ id: string; label: string }> = {
  begin: (context, { id, label }) =>
    draftGesture<GroundInput>(context, label, (_, { point: [x, , z] }) =>
      ontoDeck(slideNode(context.level, id, [x, z]), id, context.level),
    ),
};
