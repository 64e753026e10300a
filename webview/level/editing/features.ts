import { camera } from '../camera';
import type { Feature } from '../feature';
import { editing } from './editing';

export const editingFeatures: readonly Feature[] = [editing, camera];
