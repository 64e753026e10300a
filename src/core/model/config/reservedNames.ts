import { own } from '../../records/json';
import type { ProjectConfig } from './config';

// These two lists never grow. A team may already have declared any other name, and its own type or
// kind then wins over the built-in one.

export const RESERVED_COMPONENT_TYPES: ReadonlySet<string> = new Set([
  'mesh',
  'skeletalMesh',
  'light',
  'camera',
  'collider',
  'trigger',
  'rigidBody',
  'playerStart',
  'patrol',
  'mover',
  'health',
  'damage',
  'script',
  'scene',
  'unrealActor',
]);

export const RESERVED_GRAPH_KINDS: ReadonlySet<string> = new Set([
  'patrol',
  'wall',
  'water',
  'swamp',
  'road',
  'river',
]);

/** Whether components of a type are the team's own, so that nothing built in may act on them. */
export const isTeamComponent = ({ components }: ProjectConfig, type: string): boolean =>
  own(components, type) !== undefined && !RESERVED_COMPONENT_TYPES.has(type);

/** Whether graphs of a kind are the team's own, so that nothing built in may act on them. */
export const isTeamGraphKind = ({ graphKinds }: ProjectConfig, kind: string): boolean =>
  own(graphKinds, kind) !== undefined && !RESERVED_GRAPH_KINDS.has(kind);
