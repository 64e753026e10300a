import type { Level } from '../level/level';
import type { Catalog } from '../project/catalog';
import { own } from '../records/json';
import type { Problem } from '../records/problem';
import { missingDefinition } from './missingDefinition';
import { missingReference } from './missingReference';
import { parentCycle } from './parentCycle';
import type { Rule } from './rule';
import { unresolvedConflict } from './unresolvedConflict';

export const rules: readonly Rule[] = [
  parentCycle,
  missingReference,
  missingDefinition,
  unresolvedConflict,
];

export const checkLevel = (level: Level, catalog: Catalog): Problem[] =>
  rules
    .filter(({ id }) => own(catalog.config.rules, id) !== false)
    .flatMap(({ id, severity, check }) =>
      check(level, catalog).map((finding) => ({ ...finding, severity, code: id })),
    );
