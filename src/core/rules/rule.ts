import type { Level } from '../level/level';
import type { Catalog } from '../project/catalog';
import type { Problem } from '../records/problem';

export type Finding = Pick<Problem, 'message' | 'at' | 'fix'>;

export interface Rule {
  readonly id: string;
  readonly description: string;
  readonly severity: Problem['severity'];
  check(level: Level, catalog: Catalog): Finding[];
}
