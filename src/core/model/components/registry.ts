import { animator } from './builtIn/animator';
import { camera } from './builtIn/camera';
import { collider } from './builtIn/collider';
import { damage } from './builtIn/damage';
import { health } from './builtIn/health';
import { interact } from './builtIn/interact';
import { light } from './builtIn/light';
import { mesh } from './builtIn/mesh';
import { mover } from './builtIn/mover';
import { navLink } from './builtIn/navLink';
import { patrol } from './builtIn/patrol';
import { perception } from './builtIn/perception';
import { playerStart } from './builtIn/playerStart';
import { rigidBody } from './builtIn/rigidBody';
import { scene } from './builtIn/scene';
import { script } from './builtIn/script';
import { skeletalMesh } from './builtIn/skeletalMesh';
import { solid } from './builtIn/solid';
import { sound } from './builtIn/sound';
import { trigger } from './builtIn/trigger';
import { unrealActor } from './builtIn/unrealActor';
import type { ComponentType } from './componentType';
import { registryList } from '../../base/registry';

export const builtInComponents = [
  mesh,
  skeletalMesh,
  light,
  camera,
  collider,
  trigger,
  rigidBody,
  playerStart,
  patrol,
  navLink,
  mover,
  health,
  damage,
  script,
  scene,
  unrealActor,
  solid,
  perception,
  animator,
  sound,
  interact,
] as readonly unknown[] as readonly ComponentType[];

export const registeredComponents = registryList(
  'components',
  ({ type }) => type,
  builtInComponents,
);
