import { camera } from './camera';
import { editing } from './editing/editing';
import type { Feature } from './feature';
import { library } from './library/library';
import { play } from './play/play';
import { terrain } from './terrain/terrain';

/** In the order of their buttons on the toolbar. */
export const features: readonly Feature[] = [editing, terrain, library, camera, play];
