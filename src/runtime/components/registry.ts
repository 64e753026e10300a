import type { ComponentFactory } from './behaviour';
import { damageBehaviour } from './damage';
import { healthBehaviour } from './health';
import { moverBehaviour } from './mover';
import { patrolBehaviour } from './patrol';
import { scriptBehaviour } from './script';
import { colliderBehaviour, rigidBodyBehaviour, triggerBehaviour } from './shapes';

/** By component type. A type without an entry only holds its variables. */
export const builtInBehaviours: ReadonlyMap<string, ComponentFactory> = new Map([
  colliderBehaviour,
  triggerBehaviour,
  rigidBodyBehaviour,
  moverBehaviour,
  patrolBehaviour,
  healthBehaviour,
  damageBehaviour,
  scriptBehaviour,
]);
