import type { Level } from '../../model/level/level';
import { memoized } from '../../base/memo';
import { withDefaults } from '../../records/schema';
import type { Table } from '../../records/table';
import { compareText } from '../../base/text';
import type { Constraint } from '../../model/terrain/constraint';
import { Mask } from '../../model/terrain/sections';

/** A mask's record with its id and defaults. Without a name of its own, it goes by its id. */
export interface NamedMask extends Required<Mask> {
  readonly id: string;
}

const ordered = memoized((masks: Table<Mask>): readonly NamedMask[] =>
  masks
    .sorted()
    .map(([id, mask]) => ({ ...withDefaults(Mask, mask), id, name: mask.name || id }))
    .sort((a, b) => compareText(a.name, b.name)),
);

export const masksByName = (level: Level): readonly NamedMask[] => ordered(level.masks);

export type MaskRole = 'off' | 'protect' | 'confine';

export const roleOf = ({ protect, confine }: Constraint, id: string): MaskRole =>
  protect?.includes(id) ? 'protect' : confine?.includes(id) ? 'confine' : 'off';

export function withRole(constraint: Constraint, id: string, role: MaskRole): Constraint {
  const list = (key: 'protect' | 'confine'): string[] => [
    ...(constraint[key] ?? []).filter((other) => other !== id),
    ...(role === key ? [id] : []),
  ];
  return { ...constraint, protect: list('protect'), confine: list('confine') };
}

/** The same object, unless it names masks that are not among these. */
export const withoutLostMasks = (masks: Table<Mask>, constraint: Constraint): Constraint =>
  [...(constraint.protect ?? []), ...(constraint.confine ?? [])]
    .filter((id) => !masks.has(id))
    .reduce((kept, id) => withRole(kept, id, 'off'), constraint);
