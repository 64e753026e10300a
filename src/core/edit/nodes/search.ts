import type { JsonObject } from '../../records/json';
import {
  opposite,
  pinsOf,
  typeAt,
  wireBetween,
  type Graph,
  type PinRef,
} from '../../model/nodes/graph';
import type { Point } from './items';
import type { NodeDoc } from '../../model/nodes/nodeDoc';
import { addNode } from './operations';
import { connect, wireProblem } from '../../model/nodes/wires';

/** A node that can be added. */
export interface Offer {
  readonly type: string;
  readonly title: string;
  readonly category: string;
  readonly description: string;
  readonly values?: JsonObject;
}

/** The pin of a node that best takes a wire from another pin: one of its very type, if there is one. */
export function fittingPin(graph: Graph, node: string, from: PinRef): PinRef | undefined {
  const side = opposite(from.side);
  const type = typeAt(graph, from);
  const { doc, library, catalog } = graph;
  const pins = pinsOf(graph, node)[side];
  return pins
    .toSorted((a, b) => Number(b.type === type) - Number(a.type === type))
    .map(({ name }) => ({ node, side, name }))
    .find((pin) => !wireProblem(doc, library, catalog, wireBetween(from, pin)));
}

/** No record can have this id. */
const TRIAL = '?';

/** Every node that can be added, by category. Given a pin, only those that can be wired to it. */
export function offersFor(graph: Graph, from?: PinRef): Offer[] {
  const offers = [...graph.library.values()].flatMap((definition): Offer[] => {
    const { type, title, category, description } = definition;
    const entries = definition.presets?.(graph) ?? [{ title }];
    return entries.map((entry) => ({ type, category, description, ...entry }));
  });
  const categories = [...new Set(offers.map(({ category }) => category))];
  const fits = (offer: Offer): unknown =>
    !from || fittingPin({ ...graph, doc: addNode(graph.doc, TRIAL, offer, [0, 0]) }, TRIAL, from);
  return offers
    .filter(fits)
    .sort((a, b) => categories.indexOf(a.category) - categories.indexOf(b.category));
}

/** The offers that hold every word of a query, best first. */
export function searchOffers(offers: readonly Offer[], query: string): readonly Offer[] {
  const phrase = query.trim().toLowerCase();
  if (phrase === '') return offers;
  const holdsAll = (text: string): boolean =>
    phrase.split(/\s+/).every((word) => text.toLowerCase().includes(word));
  const tests: ((offer: Offer) => boolean)[] = [
    ({ title }) => title.toLowerCase() === phrase,
    ({ title }) => title.toLowerCase().startsWith(phrase),
    ({ title }) => holdsAll(title) || holdsAll(title.replaceAll(' ', '')),
    ({ title, category, description }) => holdsAll(`${title} ${category} ${description}`),
  ];
  return [...new Set(tests.flatMap((test) => offers.filter(test)))];
}

/** Adds a node and, if it was asked for from a pin, wires it to that. */
export function addOffer<D extends NodeDoc>(
  graph: Graph<D>,
  id: string,
  offer: Offer,
  position: Point,
  from?: PinRef,
): D {
  const added = { ...graph, doc: addNode(graph.doc, id, offer, position) };
  const pin = from && fittingPin(added, id, from);
  return pin ? connect(added, wireBetween(from, pin)) : added.doc;
}
