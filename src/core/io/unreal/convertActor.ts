import type { Component } from '../../model/components/componentEntry';
import { commonFields } from '../../model/components/componentType';
import { builtInComponents } from '../../model/components/registry';
import { isObject, own, type Json, type JsonObject } from '../../records/json';
import { AIMED_TYPES } from '../exporting/axes';
import { storable, type Actor, type ActorComponent } from './actor';
import { componentKinds, type Converted } from './componentKinds';
import { ORIGIN_ID } from './origin';
import { placeComponents } from './placeComponents';
import type { Report } from './report';

export interface ConvertedComponent {
  readonly id: string;
  readonly component: Component;
  /** For a type of the team's own. */
  readonly variables?: JsonObject;
}

/** Hands out names that are not taken, by numbering those that are. */
export function uniqueNames(taken: Iterable<string>, separator: string): (name: string) => string {
  const counts = new Map([...taken].map((name) => [name, 1]));
  return (name) => {
    let unique = name;
    while (counts.has(unique))
      unique = `${name}${separator}${counts.set(name, counts.get(name)! + 1).get(name)}`;
    counts.set(unique, 1);
    return unique;
  };
}

/** Such as `"Tags": []` and `"Materials": [{}]`, which say nothing. */
const isBlank = (value: Json | undefined): boolean =>
  Array.isArray(value) ? value.every(isBlank) : isObject(value) && Object.keys(value).length === 0;

/** What is left of some properties, which the report then lists. */
export function keptOf(rest: JsonObject, owner: string, report: Report): JsonObject | undefined {
  const kept = Object.entries(rest).filter(([, value]) => !isBlank(value));
  for (const [name] of kept) report.note('kept', `${name} of ${owner}`);
  return kept.length > 0 ? (storable(Object.fromEntries(kept)) as JsonObject) : undefined;
}

function customVariables({ properties, variables }: ActorComponent, report: Report): JsonObject {
  const all = Object.entries({ ...properties.takeRest(), ...variables }).filter(
    ([name, value]) => Object.hasOwn(variables, name) || !isBlank(value),
  );
  const unique = uniqueNames(Object.keys(commonFields), '_');
  return Object.fromEntries(
    all.map(([name, value]) => {
      const free = unique(name);
      if (free !== name) report.note('renamed', `${name} to ${free}`);
      return [free, storable(value, true)];
    }),
  );
}

const customType = (kind: string): string =>
  builtInComponents.some(({ type }) => type === kind) ? `${kind}_C` : kind;

/** An actor's components as ours, and by their ids what they have that was not understood. */
export function convertComponents(
  actor: Actor,
  report: Report,
): { components: ConvertedComponent[]; kept?: JsonObject } {
  const uniqueId = uniqueNames([ORIGIN_ID], '_');
  const ids = new Map<ActorComponent | undefined, string>();
  const known = new Map<ActorComponent, Converted | undefined>();
  for (const component of actor.components) {
    ids.set(
      component,
      uniqueId(component.name.replace(/[^\w-]+/g, '_').slice(0, 56) || 'component'),
    );
    known.set(
      component,
      own(componentKinds, component.kind)?.(component.properties, actor.className),
    );
  }
  const placements = placeComponents(actor, (component) =>
    AIMED_TYPES.includes(known.get(component)?.type),
  );

  const kept: [string, JsonObject][] = [];
  const components = actor.components.map((source): ConvertedComponent => {
    const [id, fields] = [ids.get(source)!, known.get(source)];
    const { parent, placed } = placements.get(source)!;
    const variables = fields ? undefined : customVariables(source, report);
    const type = fields?.type ?? customType(source.kind);
    const unread = { ...source.properties.takeRest(), ...(fields && { Custom: source.variables }) };
    const rest = keptOf(
      { ...unread, ...(id !== source.name && source.name !== '' && { Name: source.name }) },
      `a ${type} component`,
      report,
    );
    if (rest) kept.push([id, rest]);
    return {
      id,
      variables,
      component: { type, parent: ids.get(parent), ...placed, ...fields, ...variables },
    };
  });
  return { components, kept: kept.length > 0 ? Object.fromEntries(kept) : undefined };
}
