import { instancesAround } from '../things/parts';
import { idOf, kindOf, thingOf, type Thing } from '../things/things';

/** The prefab instances that a thing is a part of, the outermost first. */
export const instancesOfThing = (thing: Thing): Thing[] =>
  kindOf(thing).numerous ? [] : instancesAround(idOf(thing)).map((id) => thingOf('entities', id));

/** What a click on a thing selects: the outermost instance around it that the selection is not in yet. */
export function reachedBy(thing: Thing, selection: readonly Thing[], enters: boolean): Thing {
  const isOpen = (instance: Thing): boolean =>
    (enters && selection.length === 1 && selection[0] === instance) ||
    selection.some((selected) => instancesOfThing(selected).includes(instance));
  return instancesOfThing(thing).find((instance) => !isOpen(instance)) ?? thing;
}
