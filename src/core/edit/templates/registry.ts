import { empty } from './empty';
import { flat } from './flat';
import { island } from './island/island';
import { stress } from './stress';
import type { Template } from './template';
import { town } from './town/town';

export const templates: readonly Template[] = [flat, island, empty, stress, town];

export const templateOf = (id: string): Template => templates.find((each) => each.id === id)!;
