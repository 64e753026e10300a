import { empty } from './empty';
import { flat } from './flat';
import { island } from './island/island';
import { stress } from './stress';
import type { Template } from './template';

export const templates: readonly Template[] = [flat, island, empty, stress];
