import { actionContribution } from './actions';
import type { Contribution } from './contribution';
import { languageContribution } from './language';
import { levelContribution } from './level';

export const contributions: readonly Contribution[] = [
  levelContribution,
  actionContribution,
  languageContribution,
];
