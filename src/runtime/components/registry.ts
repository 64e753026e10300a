import { registryList } from '../../core/base';
import { isTeamComponent, ProjectConfig, registryOf } from '../../core/model/config';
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
const builtInBehaviours: readonly [string, ComponentFactory][] = [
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
];

/** Those of plug-ins. One may replace a built-in, as a game's own may. */
export const behaviours = registryList<[string, ComponentFactory]>(
  'behaviours',
  ([type]) => type,
  [],
);

/** The built-in ones, less those of types that the team has declared itself, and then the plug-ins'. */
export const behavioursFor = (config: ProjectConfig): [string, ComponentFactory][] => [
  ...builtInBehaviours.filter(([type]) => !isTeamComponent(config, type)),
  ...behaviours(registryOf(config)).values(),
];
