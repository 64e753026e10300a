import { empty } from './empty';
import { flat } from './flat';
import { stress } from './stress';
import type { Template } from './template';

export const templates: readonly Template[] = [flat, empty, stress];
