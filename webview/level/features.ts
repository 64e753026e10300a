import type { Feature } from './feature';
import { editingFeatures } from './editing/features';
import { exchangeFeatures } from './exchange/features';
import { graphsFeatures } from './graphs/features';
import { libraryFeatures } from './library/features';
import { playFeatures } from './play/features';
import { problemsFeatures } from './problems/features';
import { reviewFeatures } from './review/features';
import { terrainFeatures } from './terrain/features';

/** In the order of their buttons on the toolbar. */
export const features: readonly Feature[] = [
  ...editingFeatures,
  ...terrainFeatures,
  ...graphsFeatures,
  ...libraryFeatures,
  ...problemsFeatures,
  ...reviewFeatures,
  ...exchangeFeatures,
  ...playFeatures,
];
