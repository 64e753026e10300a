import { clipboard } from './clipboard';
import { commands } from './commands';
import { faults } from './faults';
import type { Feature } from './feature';
import { previews } from './generators/previews';
import { debugging } from './play/debugging';
import { review } from './review/review';
import { variables } from './variables';
import { widgets } from './widgets';

export const features: readonly Feature[] = [
  commands,
  clipboard,
  widgets,
  faults,
  variables,
  previews,
  debugging,
  review,
];
