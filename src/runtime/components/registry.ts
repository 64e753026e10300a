import { isTeamComponent, ProjectConfig } from '../../core/model/config';
import type { ComponentFactory } from './behaviour';
import { damageBehaviour } from './damage';
import { healthBehaviour } from './health';
import { interactBehaviour } from './interact';
import { moverBehaviour } from './mover';
import { patrolBehaviour } from './patrol';
import { perceptionBehaviour } from './perception';
import { soundBehaviour } from './sound';
import { scriptBehaviour } from './script';
import { colliderBehaviour, rigidBodyBehaviour, triggerBehaviour } from './shapes';
import { solidBehaviour } from './solid';

/** By component type. A type without an entry only holds its variables. */
const builtInBehaviours: ReadonlyMap<string, ComponentFactory> = new Map([
  colliderBehaviour,
  solidBehaviour,
  triggerBehaviour,
  rigidBodyBehaviour,
  moverBehaviour,
  patrolBehaviour,
  healthBehaviour,
  damageBehaviour,
  perceptionBehaviour,
  soundBehaviour,
  interactBehaviour,
  scriptBehaviour,
]);

/** Those of the types that the team has not declared itself. */
export const builtInBehavioursFor = (config: ProjectConfig): [string, ComponentFactory][] =>
  [...builtInBehaviours].filter(([type]) => !isTeamComponent(config, type));
