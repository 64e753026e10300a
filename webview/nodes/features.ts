import { clipboard } from './clipboard';
import { commands } from './commands';
import { problemsFeature } from './problems';
import type { Feature } from './feature';
import { functions } from './functions';
import { previews } from './generators/previews';
import { debugging } from './play/debugging';
import { review } from './review/review';
import { variables } from './variables';
import { widgets } from './widgets';

export const features: readonly Feature[] = [
  commands,
  clipboard,
  widgets,
  problemsFeature,
  variables,
  functions,
  previews,
  debugging,
  review,
];
