// The outliner's search: words, and conditions on fields such as `health.max>50`.
import { memoized } from '../../base/memo';
import { compareText } from '../../base/text';
import type { Catalog } from '../../model/catalog/catalog';
import { Entity } from '../../model/components/entity';
import { nameOf } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import { isObject, own } from '../../records/json';
import { withDefaults } from '../../records/schema';
import { archetypeOf, type Archetype, type SceneComponent } from './archetype';

type Operator = '=' | '!=' | '<' | '<=' | '>' | '>=' | ':';

export interface Condition {
  /** In lower case. They end a field's path, though they may skip steps of it. */
  readonly steps: readonly string[];
  readonly operator: Operator;
  /** In lower case. While it is empty, having the field is enough. */
  readonly value: string;
}

/** One number, text or switch. Each item of a list is one. */
export interface SearchedValue {
  readonly path: readonly string[];
  /** The id of its component, which a search may use in place of the type. */
  readonly component?: string;
  readonly value: string | number | boolean;
}

const TERM = /([^\s"=!<>:]+)\s*(!=|<=|>=|==?|<|>|:)\s*(?:"([^"]*)"?|(\S*))|"([^"]*)"?|(\S+)/g;

export function parseSearch(search: string): { words: string[]; conditions: Condition[] } {
  const words: string[] = [];
  const conditions: Condition[] = [];
  for (const [, field, sign, quoted, bare, phrase, word] of search.toLowerCase().matchAll(TERM)) {
    const operator = (sign === '==' ? '=' : sign) as Operator;
    if (field)
      conditions.push({ steps: field.split('.').filter(Boolean), operator, value: quoted ?? bare });
    else words.push(phrase ?? word);
  }
  return { words, conditions };
}

const AXES: Readonly<Record<number, string | undefined>> = { 2: 'xz', 3: 'xyz' };

function valuesIn(value: unknown, path: readonly string[], component?: string): SearchedValue[] {
  if (value === undefined || value === null) return [];
  if (isObject(value))
    return Object.entries(value).flatMap(([key, member]) =>
      valuesIn(member, [...path, key], component),
    );
  if (!Array.isArray(value)) return [{ path, component, value: value as SearchedValue['value'] }];
  const axes = typeof value[0] === 'number' ? AXES[value.length] : undefined;
  return value.flatMap((item, at) => valuesIn(item, axes ? [...path, axes[at]] : path, component));
}

/** A script's exposed variables count as the component's own, with the script's defaults. */
function variablesOf(catalog: Catalog, { type, variables }: SceneComponent): object {
  if (type !== 'script') return variables;
  const { variables: given, ...rest } = variables;
  const declared = Object.entries(own(catalog.scriptVariables, String(rest.script)) ?? {});
  const defaults = declared.map(([name, variable]) => [name, variable.default]);
  return { ...Object.fromEntries(defaults), ...(given as object), ...rest };
}

const componentValues = memoized((catalog: Catalog) =>
  memoized(({ components }: Archetype) =>
    components.flatMap((component) =>
      valuesIn(variablesOf(catalog, component), [component.type], component.id),
    ),
  ),
);

/** What the inspector shows of an entity: its own values, what it inherits, and defaults. */
export function fieldValuesOf(level: Level, catalog: Catalog, id: string): SearchedValue[] {
  const entity = level.entities.get(id)!;
  const { components, overrides, editorLayer, ...fields } = withDefaults(Entity, entity);
  return [
    ...valuesIn({ ...fields, name: nameOf(level, id) }, []),
    ...componentValues(catalog)(archetypeOf(catalog, entity)),
  ];
}

/** The path of every field that some entity has, as it is typed in a search. */
export function searchableFields(level: Level, catalog: Catalog): string[] {
  const paths = new Set<string>();
  for (const [id] of level.entities)
    for (const { path } of fieldValuesOf(level, catalog, id)) paths.add(path.join('.'));
  return [...paths].sort(compareText);
}

function isNamedBy({ path, component }: SearchedValue, steps: readonly string[]): boolean {
  if (path.at(-1)!.toLowerCase() !== steps.at(-1)) return false;
  let matched = 0;
  path.forEach((step, at) => {
    const names = [step, at === 0 ? component : undefined];
    if (names.some((name) => name !== undefined && name.toLowerCase() === steps[matched]))
      matched++;
  });
  return matched === steps.length;
}

function holds(
  level: Level,
  actual: SearchedValue['value'],
  operator: Operator,
  wanted: string,
): boolean {
  if (typeof actual === 'number' && operator !== ':') {
    const excess = actual - Number(wanted);
    return (
      (excess === 0 && operator.endsWith('=')) ||
      (excess < 0 && operator.startsWith('<')) ||
      (excess > 0 && operator.startsWith('>'))
    );
  }
  const text = String(actual);
  // A reference holds an id, and the inspector shows it as its entity's name.
  const spellings = [text, level.entities.get(text)?.name ?? text].map((each) =>
    each.toLowerCase(),
  );
  if (operator === ':') return spellings.some((each) => each.includes(wanted));
  return operator === '=' && spellings.includes(wanted);
}

/** The value that meets a condition. For `!=`, the field must be there, and no value of it equal. */
export function findValue(
  level: Level,
  values: readonly SearchedValue[],
  { steps, operator, value: wanted }: Condition,
): SearchedValue | undefined {
  const named = values.filter((each) => isNamedBy(each, steps));
  if (wanted === '') return named[0];
  if (operator !== '!=') return named.find(({ value }) => holds(level, value, operator, wanted));
  return named.some(({ value }) => holds(level, value, '=', wanted)) ? undefined : named[0];
}
