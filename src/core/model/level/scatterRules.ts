import { memoized } from '../../base/memo';
import { withDefaults } from '../../records/schema';
import type { Table } from '../../records/table';
import { TableIndex } from '../../records/tableIndex';
import { ScatterRule, type Erasure } from '../scatter/sections';
import type { Level } from './level';

type WithoutDefault =
  `${'min' | 'max'}${'Height' | 'Slope' | 'Scale'}` | 'layer' | 'avoidLayer' | 'yaw' | 'tilt';

/** A rule's record with its id and defaults. Without a name of its own, it goes by its id. */
export interface NamedRule
  extends Required<Omit<ScatterRule, WithoutDefault>>, Pick<ScatterRule, WithoutDefault> {
  readonly id: string;
}

const ordered = memoized((rules: Table<ScatterRule>): readonly NamedRule[] =>
  rules
    .sorted()
    .map(([id, rule]) => ({ ...withDefaults(ScatterRule, rule), id, name: rule.name || id }))
    .sort((a, b) => a.order - b.order),
);

/** In the order in which they grow. */
export const scatterRulesInOrder = (level: Level): readonly NamedRule[] =>
  ordered(level.scatterRules);

export const scatterRuleName = (level: Level, id: string): string =>
  level.scatterRules.get(id)?.name || id;

const byRule = new TableIndex<Erasure>(({ rule }) => [rule]);

export const erasureIdsOf = (level: Level, rule: string): string[] => [
  ...byRule.find(level.scatterErasures, rule),
];
