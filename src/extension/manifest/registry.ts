import { libraryContribution } from './library';
import { linkContribution } from './link';
import { nodesContribution } from './nodes';
import { playContribution } from './play';
import { pluginContribution } from './plugins';
import { walkthroughContribution } from './walkthrough';
import { reviewContribution } from './review';
import { exchangeContribution } from './exchange';
import { actionContribution } from './actions';
import type { Contribution } from './contribution';
import { languageContribution } from './language';
import { levelContribution } from './level';

export const contributions: readonly Contribution[] = [
  levelContribution,
  actionContribution,
  languageContribution,
  libraryContribution,
  nodesContribution,
  playContribution,
  linkContribution,
  reviewContribution,
  exchangeContribution,
  pluginContribution,
  walkthroughContribution,
];
