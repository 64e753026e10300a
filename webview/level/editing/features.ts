import { camera } from '../camera';
import type { Feature } from '../feature';
import { clipboard } from './clipboard';
import { entities } from './entities';
import { helpers } from './helpers';
import { levelSettings } from './levelSettings';
import { outliner } from './outliner/outliner';
import { ruler } from './ruler';
import { selecting } from './selecting';
import { sightCones } from './sightCones';
import { structure } from './structure';
import { transforming } from './transforming';
import './editing.css';

/** In the order of their sections in the context menu. */
export const editingFeatures: readonly Feature[] = [
  clipboard,
  structure,
  selecting,
  transforming,
  outliner,
  entities,
  levelSettings,
  helpers,
  sightCones,
  ruler,
  camera,
];
