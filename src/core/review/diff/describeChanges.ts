import { levelFormat, type Level } from '../../model/level/level';
import { diffDocs, type Edit } from '../../records/change';
import { count } from '../../base/words';
import { doodadEntries } from './doodadEntries';
import type { Comparison, DiffEntry } from './entry';
import { graphEntries } from './graphEntries';
import { changesOverrides, overrideEntries } from './overrideEntries';
import { recordEntries } from './recordEntries';
import { isOfScatter, scatterEntries } from './scatterEntries';
import { isOfTerrain, terrainEntries } from './terrainEntries';

/** The parts of a level whose records mean little one by one. */
const levelParts: readonly {
  claims(edit: Edit): boolean;
  describe(comparison: Comparison<Level>, edits: readonly Edit[]): DiffEntry[];
}[] = [
  { claims: ({ table }) => table === 'graphNodes', describe: graphEntries },
  { claims: isOfTerrain, describe: terrainEntries },
  { claims: ({ table }) => table === 'doodads', describe: (_, edits) => doodadEntries(edits) },
  { claims: isOfScatter, describe: scatterEntries },
  // An import shows in the entities that it changed.
  { claims: ({ table }) => table === 'lastImported', describe: () => [] },
];

/** What differs between two versions, in a designer's words. Layout and comments do not count. */
export function describeChanges(comparison: Comparison): DiffEntry[] {
  const { edits } = diffDocs('', comparison.before, comparison.after);
  const parts = comparison.format === levelFormat ? levelParts : [];
  const plain = edits.filter((edit) => !parts.some(({ claims }) => claims(edit)));
  return [
    ...plain.flatMap((edit) =>
      (changesOverrides(edit) ? overrideEntries : recordEntries)(comparison, edit),
    ),
    ...parts.flatMap(({ claims, describe }) =>
      describe(comparison as Comparison<Level>, edits.filter(claims)),
    ),
  ];
}

const SUMMARISED = 3;

/** The first few changes on one line. */
export function summarise(entries: readonly DiffEntry[]): string {
  const texts = entries.slice(0, SUMMARISED).map(({ text }) => text);
  const rest = entries.length - texts.length;
  return [...texts, ...(rest > 0 ? [`and ${count(rest, 'more change')}`] : [])].join('; ');
}

/** What the review of a prefab adds to its changes. */
export const describeReach = (levels: readonly string[]): string =>
  levels.length > 0
    ? `This prefab reaches ${count(levels.length, 'level')}: ${levels.join(', ')}.`
    : 'No level uses this prefab.';
