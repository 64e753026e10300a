import { InputError } from '../../base/errors';
import { newIdLike } from '../../base/ids';
import { gridOf } from '../../model/heightfield/grid';
import { groupName, withGroup } from '../../model/level/doodadGroups';
import type { Level } from '../../model/level/level';
import { erasureIdsOf, scatterRuleName, scatterRulesInOrder } from '../../model/level/scatterRules';
import { ScatterRule } from '../../model/scatter/sections';
import { withoutDefaults } from '../../records/schema';
import { withDoodadsAdded } from '../../scene/doodads/doodads';
import { plantedMembers } from '../../scene/scatter/plans';
import { ruleCellsOf } from '../../scene/scatter/ruleCells';

export const withScatterRule = (level: Level, id: string, rule: ScatterRule): Level => ({
  ...level,
  scatterRules: level.scatterRules.set(id, withoutDefaults(ScatterRule, rule)),
});

/** Adds a rule after the others, named after its group. */
export function withNewScatterRule(
  level: Level,
  fields: ScatterRule,
): { level: Level; id: string } {
  if (!gridOf(level)) throw new InputError('This level has no terrain to cover.');
  const stem = groupName(level, fields.group);
  if (plantedMembers(level, fields.group).length === 0)
    throw new InputError(`The group "${stem}" has no member with a weight above 0.`);
  const rules = scatterRulesInOrder(level);
  let name = stem;
  for (let number = 2; rules.some((rule) => rule.name === name); number++)
    name = `${stem} ${number}`;
  const [id, order] = [newIdLike(name), (rules.at(-1)?.order ?? -1) + 1];
  return { level: withScatterRule(level, id, { ...fields, name, order }), id };
}

/** Lets a rule grow again wherever it was erased. */
export const withoutErasures = (level: Level, rule: string): Level => ({
  ...level,
  scatterErasures: level.scatterErasures.with(
    erasureIdsOf(level, rule).map((id) => [id, undefined]),
  ),
});

/** What was moved out of it by hand stays. */
export const withoutScatterRule = (level: Level, id: string): Level =>
  withoutErasures({ ...level, scatterRules: level.scatterRules.set(id, undefined) }, id);

/** Moves a rule later in the order by `steps`, or earlier by a negative number. */
export function withScatterRuleMoved(level: Level, id: string, steps: number): Level {
  const ids = scatterRulesInOrder(level).map((rule) => rule.id);
  const from = ids.indexOf(id);
  return ids
    .toSpliced(from, 1)
    .toSpliced(Math.max(from + steps, 0), 0, id)
    .reduce(
      (moved, each, order) =>
        withScatterRule(moved, each, { ...level.scatterRules.get(each)!, order }),
      level,
    );
}

/** Removes a doodad group with the rules that plant it. What was painted with it stays. */
export const withoutGroup = (level: Level, group: string): Level =>
  [...level.scatterRules].reduce(
    (rest, [id, rule]) =>
      rule.group === group
        ? withoutScatterRule(rest, id)
        : rule.ignore?.includes(group)
          ? withScatterRule(rest, id, {
              ...rule,
              ignore: rule.ignore.filter((other) => other !== group),
            })
          : rest,
    withGroup(level, group, undefined),
  );

/** Stores what a rule has grown in a scene's level, as a fill of its group, and removes the rule. */
export function withScatterRuleFrozen(level: Level, id: string): Level {
  const rules = scatterRulesInOrder(level);
  const place = rules.findIndex((rule) => rule.id === id);
  const { group, groundCover } = rules[place];
  if (groundCover)
    throw new InputError(`"${scatterRuleName(level, id)}" is ground cover, which is never stored.`);
  const doodads = ruleCellsOf(level, id)
    .flatMap((cell) => [...cell])
    .map((doodad) => ({ ...doodad, source: group }));
  // Earlier rules never gave way to these, and must not begin to now that they are stored.
  const crowded = rules
    .slice(0, place)
    .filter((rule) => rule.spacing > 0 && rule.apartFrom === 'all' && !rule.groundCover)
    .filter((rule) => rule.group !== group && !rule.ignore.includes(group));
  return crowded.reduce(
    (frozen, rule) =>
      withScatterRule(frozen, rule.id, {
        ...level.scatterRules.get(rule.id)!,
        ignore: [...rule.ignore, group],
      }),
    withDoodadsAdded(withoutScatterRule(level, id), doodads),
  );
}
