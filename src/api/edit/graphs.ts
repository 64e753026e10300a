import { Type } from '@sinclair/typebox';
import { setNodeProperty } from '../../core/edit/fields';
import { linkNodes, unlink } from '../../core/edit/graphs';
import { Vector3 } from '../../core/model/config';
import { graphKindOf, GraphNode, kindOfNode } from '../../core/model/graphs';
import { Id, withoutDefaults } from '../../core/records';
import { graphsHolding, withNodes } from '../../core/scene/graphs';
import type { Draft } from './draft';
import type * as Api from './types';
import { checked, checkedChanges, oneOrMany, wrongValue } from './values';

const TABLE = 'graphNodes';
const ID = Id();
const NewGraph = Type.Object({
  kind: Type.String({ minLength: 1 }),
  points: Type.Array(Vector3(), { minItems: 1 }),
});

/** A graph is all of one kind, and a link has rules of its own. */
function assertProperties(at: readonly string[], fields: object): void {
  if ('kind' in fields) throw wrongValue([...at, 'kind'], 'A node keeps the kind of its graph.');
  if ('next' in fields) throw wrongValue([...at, 'next'], 'Use link and unlink for this.');
}

export function graphMethods(draft: Draft): Api.Graphs {
  const { config } = draft.catalog;
  const storedNode = (id: string): GraphNode => {
    if (draft.holding(TABLE, id) === draft.level) return draft.level.graphNodes.get(id)!;
    throw wrongValue([TABLE, id], "A prefab's graphs are changed in the prefab.");
  };
  const freeId = (id: string): string => {
    checked(ID, id, [TABLE, id]);
    if (draft.level.graphNodes.has(id)) throw wrongValue([TABLE, id], 'This id is taken.');
    return id;
  };
  return draft.naming<Api.Graphs>({
    add(kind, points, properties = {}, prefix) {
      checked(NewGraph, { kind, points }, [TABLE]);
      const { fields } = graphKindOf(config, kind);
      const ids = points.map((_, index) =>
        prefix === undefined ? draft.newId() : freeId(`${prefix}-${index + 1}`),
      );
      const nodes = ids.map((id, index): [string, GraphNode] => {
        const at = [TABLE, id];
        assertProperties(at, checkedChanges(GraphNode, properties, at));
        const given = {
          ...properties,
          kind,
          position: points[index],
          next: ids.slice(index + 1, index + 2),
        };
        const node = withoutDefaults(
          fields,
          checkedChanges<object>(GraphNode, given, at) as GraphNode,
        );
        draft.assertRecord({ table: TABLE, id }, node);
        return [id, node];
      });
      draft.level = withNodes(draft.level, nodes);
      return ids;
    },

    get: (id) =>
      structuredClone(draft.level.graphNodes.get(id) ?? draft.scene.level.graphNodes.get(id)),

    find(kind) {
      const ids = draft.level.graphNodes
        .sorted()
        .flatMap(([id, node]) => (kind === undefined || kindOfNode(node) === kind ? id : []));
      return graphsHolding(draft.level, ids).map(({ nodes }) => [...nodes]);
    },

    update(id, given) {
      const before = storedNode(id);
      const changes = checkedChanges(GraphNode, given, [TABLE, id]);
      assertProperties([TABLE, id], changes);
      draft.assertRecord({ table: TABLE, id }, { ...before, ...changes }, before);
      const kind = graphKindOf(config, kindOfNode(before));
      for (const [key, value] of Object.entries(changes))
        draft.level = setNodeProperty(draft.level, kind, [id], key, () => value);
    },

    link(from, to) {
      [from, to].forEach(storedNode);
      draft.level = linkNodes(draft.level, config, [from, to]);
    },

    unlink(from, to) {
      if (!storedNode(from).next?.includes(to))
        throw wrongValue([TABLE, from, 'next'], `There is no link to "${to}".`);
      draft.level = unlink(draft.level, [[from, to]]);
    },

    remove(ids) {
      oneOrMany(ids).forEach(storedNode);
      draft.remove(TABLE, oneOrMany(ids));
    },
  });
}
