import { InputError } from '../../base/errors';
import { ID_PATTERN, newId } from '../../base/ids';
import type { RecordFormat } from '../../records/format';
import { isObject, type Json } from '../../records/json';
import { readJson } from '../../records/readJson';
import { wiresOf, type Graph } from '../../model/nodes/graph';
import { idsIn, itemOf, type Item, type Point } from './items';
import type {
  CommentBox,
  NodeDoc,
  NodeRecord,
  Script,
  ScriptVariable,
  Wire,
} from '../../model/nodes/nodeDoc';
import type { ScriptFunction } from '../../model/config/scriptFunction';
import { nodesOfFunction } from './functions';
import { moveItems } from './operations';
import { shapeProblems } from './shape';
import { variablesNamedBy } from './variables';
import { wireIdOf } from '../../model/nodes/wires';

/** A part of a graph, as it is on the clipboard. */
export interface Fragment {
  /** "script" or "generator". */
  readonly hillfort: string;
  readonly variables?: Readonly<Record<string, ScriptVariable>>;
  readonly functions?: Readonly<Record<string, ScriptFunction>>;
  readonly nodes?: Readonly<Record<string, NodeRecord>>;
  readonly wires?: Readonly<Record<string, Wire>>;
  readonly comments?: Readonly<Record<string, CommentBox>>;
}

/** Nodes and comments, with the wires among them and the variables and functions that they use. */
export function copyItems(graph: Graph, kind: string, items: readonly Item[]): Fragment {
  const doc: NodeDoc & Partial<Script> = graph.doc;
  const ids = new Set(idsIn(items, 'nodes'));
  const nodes = [...ids].map((id) => [id, doc.nodes.get(id)!] as const);
  const variables = nodes
    .flatMap(([, node]) => variablesNamedBy(graph, node))
    .flatMap(([, name]) => (doc.variables?.has(name) ? [[name, doc.variables.get(name)]] : []));
  const functions = (doc.functions?.sorted() ?? []).filter(([name]) =>
    nodesOfFunction(doc as Script, name).some((id) => ids.has(id)),
  );
  const wires = [...ids].flatMap((id) => wiresOf(doc, id, 'outputs'));
  const comments = idsIn(items, 'comments').map((id) => [id, doc.comments.get(id)]);
  return {
    hillfort: kind,
    ...(variables.length > 0 && { variables: Object.fromEntries(variables) }),
    ...(functions.length > 0 && { functions: Object.fromEntries(functions) }),
    nodes: Object.fromEntries(nodes),
    wires: Object.fromEntries(wires.filter(([, { to }]) => ids.has(to))),
    comments: Object.fromEntries(comments),
  };
}

/** Throws an `InputError` if the text is not a part of this kind of graph. */
export function readFragment(format: RecordFormat, text: string): Fragment {
  let json: Json = null;
  try {
    json = readJson(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  if (!isObject(json) || (json.hillfort !== 'script' && json.hillfort !== 'generator'))
    throw new InputError('The clipboard holds no nodes.');
  const { hillfort, ...tables } = json;
  if (hillfort !== format.name)
    throw new InputError(`The nodes of a ${hillfort} cannot be pasted into a ${format.name}.`);
  for (const [name, table] of Object.entries(tables)) {
    const schema = format.sections.get(name)?.schema;
    const isSound = ([id, record]: [string, Json | undefined]): boolean =>
      ID_PATTERN.test(id) && shapeProblems(schema!, record).length === 0;
    if (!schema || !isObject(table) || !Object.entries(table).every(isSound))
      throw new InputError(`The "${name}" on the clipboard are damaged.`);
  }
  return json as unknown as Fragment;
}

/** The upper left corner of what a fragment holds. */
export function cornerOf({ nodes = {}, comments = {} }: Fragment): Point {
  const placed = [...Object.values(nodes), ...Object.values(comments)];
  const lowest = (axis: number): number =>
    placed.reduce((low, { position }) => Math.min(low, position?.[axis] ?? 0), Infinity);
  return [lowest(0), lowest(1)];
}

/** Adds a fragment under new ids, with its corner at `at`. A variable or function that exists is left as it is. */
export function pasteFragment<D extends NodeDoc>(
  graph: Graph<D>,
  fragment: Fragment,
  at: Point,
): { doc: D; items: Item[] } {
  let doc: D & Partial<Script> = graph.doc;
  const [left, top] = cornerOf(fragment);
  const places = new Map<Item, Point>();
  const renamed = new Map<Item, string>();
  for (const table of ['comments', 'nodes'] as const) {
    for (const [old, record] of Object.entries<CommentBox>(fragment[table] ?? {})) {
      const [id, [x, y]] = [newId(), record.position ?? [0, 0]];
      doc = { ...doc, [table]: doc[table].set(id, record as NodeRecord) };
      renamed.set(itemOf(table, old), id);
      places.set(itemOf(table, id), [x - left + at[0], y - top + at[1]]);
    }
  }
  for (const [name, variable] of Object.entries(fragment.variables ?? {})) {
    if (!doc.variables!.has(name)) doc = { ...doc, variables: doc.variables!.set(name, variable) };
  }
  for (const [name, signature] of Object.entries(fragment.functions ?? {})) {
    if (!doc.functions!.has(name)) doc = { ...doc, functions: doc.functions!.set(name, signature) };
  }
  const wires = Object.values(fragment.wires ?? {}).flatMap((wire) => {
    const [from, to] = [wire.from, wire.to].map((id) => renamed.get(itemOf('nodes', id)));
    return from && to ? { ...wire, from, to } : [];
  });
  // A wire's id depends on its type, and that of a reroute on all the wires around it.
  const trial = doc.wires.with(wires.map((wire, index) => [`?${index}`, wire]));
  const typed = { ...graph, doc: { ...doc, wires: trial } };
  for (const wire of wires) {
    const id = wireIdOf(typed, wire);
    doc = { ...doc, wires: doc.wires.set(doc.wires.has(id) ? newId() : id, wire) };
  }
  return { doc: moveItems(doc, places), items: [...places.keys()] };
}
