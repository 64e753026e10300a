import { InputError } from '../errors';
import type { RecordText } from '../records/recordText';
import { parentCycle } from '../rules/parentCycle';
import { unresolvedConflict } from '../rules/unresolvedConflict';
import type { Finding } from '../rules/rule';
import { lineAndColumn } from '../text';
import type { Level } from './level';

function passing(
  records: RecordText<Level>,
  rules: readonly { check(level: Level): Finding[] }[],
): Level {
  const level = records.assertSound().doc;
  const [finding] = rules.flatMap(({ check }) => check(level));
  if (!finding) return level;
  throw new InputError(
    finding.message,
    lineAndColumn(records.text, records.spanOf(finding).offset),
  );
}

/** The level, if every entity in it has a place. Otherwise it throws, with the line. */
export const placeableLevel = (records: RecordText<Level>): Level =>
  passing(records, [parentCycle]);

/** The level, if it is also free of merge conflicts, as it must be to leave the editor. */
export const finishedLevel = (records: RecordText<Level>): Level =>
  passing(records, [unresolvedConflict, parentCycle]);
