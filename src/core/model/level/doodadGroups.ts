import { newId } from '../../base/ids';
import type { Level } from './level';
import { withValueAt } from '../../records/json';
import { withoutDefaults } from '../../records/schema';
import { compareText } from '../../base/text';
import { DoodadGroup } from '../doodads/sections';

export interface Member {
  readonly name: string;
  readonly weight: number;
  /** Of all the group's weight, from 0 to 1. */
  readonly share: number;
}

export const groupName = (level: Level, id: string): string =>
  level.doodadGroups.get(id)?.name || id;

export const groupsByName = (level: Level): string[] =>
  level.doodadGroups
    .sorted()
    .map(([id]) => id)
    .sort((a, b) => groupName(level, a).localeCompare(groupName(level, b)));

/** By name, so that a fill does not depend on the order in which they were written. */
export function membersOf({ members = {} }: DoodadGroup = {}): Member[] {
  const total = Object.values(members).reduce((sum, weight) => sum + weight, 0);
  return Object.entries(members)
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, weight]) => ({ name, weight, share: total > 0 ? weight / total : 0 }));
}

/** Adds, replaces or removes a group. What was painted with it stays. */
export const withGroup = (level: Level, id: string, group: DoodadGroup | undefined): Level => ({
  ...level,
  doodadGroups: level.doodadGroups.set(id, withoutDefaults(DoodadGroup, group)),
});

/** Sets a member's weight or, without one, removes the member. */
export const withWeight = (level: Level, id: string, name: string, weight?: number): Level =>
  withGroup(level, id, withValueAt(level.doodadGroups.get(id), ['members', name], weight));

export function withNewGroup(level: Level): { level: Level; id: string } {
  const taken = new Set([...level.doodadGroups].map(([, { name }]) => name));
  let number = level.doodadGroups.size + 1;
  while (taken.has(`Group ${number}`)) number++;
  const id = newId();
  return { level: withGroup(level, id, { name: `Group ${number}` }), id };
}
