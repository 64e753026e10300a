import { InputError } from '../../base/errors';
import { findConflicts } from '../../records/conflicts';
import type { Location } from '../../records/problem';
import type { RecordText } from '../../records/recordText';
import { compareText, lineAndColumn } from '../../base/text';
import { lineageOf, nameOf } from './entities';
import type { Level } from './level';

const MAX_NAMED = 8;

interface Found {
  readonly message: string;
  readonly at: Location;
}

function describeCycle(level: Level, member: string): Found {
  const [id] = lineageOf(level, member).sort(compareText);
  const names = [...lineageOf(level, id).slice(0, MAX_NAMED), id].map((each) =>
    nameOf(level, each),
  );
  return {
    message: `These parents form a cycle: ${names.join(' → ')}.`,
    at: { table: 'entities', id, path: ['parent'] },
  };
}

/** Each cycle of parents once, at its member with the first id. */
export function findParentCycles(level: Level): Found[] {
  const cycles: Found[] = [];
  /** For each visited entity, the one whose walk up the parents reached it first. */
  const walkers = new Map<string, string>();
  for (const [first, { parent }] of level.entities) {
    if (parent === undefined || walkers.has(first)) continue;
    let id: string | undefined = first;
    for (; id !== undefined && !walkers.has(id); id = level.entities.get(id)?.parent)
      walkers.set(id, first);
    if (id !== undefined && walkers.get(id) === first) cycles.push(describeCycle(level, id));
  }
  return cycles;
}

function passing(
  records: RecordText<Level>,
  checks: readonly ((level: Level) => Found[])[],
): Level {
  const level = records.assertSound().doc;
  const [found] = checks.flatMap((check) => check(level));
  if (!found) return level;
  throw new InputError(found.message, lineAndColumn(records.text, records.spanOf(found).offset));
}

/** The level, if every entity in it has a place. Otherwise it throws, with the line. */
export const placeableLevel = (records: RecordText<Level>): Level =>
  passing(records, [findParentCycles]);

/** The level, if it is also free of merge conflicts, as it must be to leave the editor. */
export const finishedLevel = (records: RecordText<Level>): Level =>
  passing(records, [findConflicts, findParentCycles]);
