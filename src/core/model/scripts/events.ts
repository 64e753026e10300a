import type { NodeDoc } from '../nodes/nodeDoc';
import { callEvent, eventNameOf, receiveEvent } from './nodes/events';

/** The events that a script sends and receives. Each name is at `values.event` of its node. */
export const eventsOf = (script: NodeDoc): { node: string; name: string; sends: boolean }[] =>
  script.nodes
    .sorted()
    .filter(([, { type }]) => type === callEvent.type || type === receiveEvent.type)
    .map(([node, record]) => ({
      node,
      name: eventNameOf(record),
      sends: record.type === callEvent.type,
    }));
