import { withConfigEdits } from '../../edit/declarations/configEdits';
import { InputError } from '../../base/errors';
import type { Variable, Variables } from '../../model/config/variables';
import { isObject, valueAt, type JsonObject } from '../../records/json';
import { readJson } from '../../records/readJson';

/** Component types as `hillfort.json` declares them, by name. */
export type Declarations = Readonly<Record<string, { readonly variables: Variables }>>;

function typeOfValue(value: unknown): Variable['type'] {
  const type = typeof value;
  if (type === 'number' || type === 'boolean' || type === 'string') return type;
  const isVector = Array.isArray(value) && value.length === 3 && value.every(Number.isFinite);
  return isVector ? 'vector' : 'any';
}

/** Declares each type with every variable seen on it. One seen with two types of value is `any`. */
export function inferDeclarations(
  seen: Iterable<readonly [type: string, variables: JsonObject]>,
): Declarations {
  const types = new Map<string, Map<string, Variable>>();
  for (const [name, values] of seen) {
    if (!types.has(name)) types.set(name, new Map());
    const variables = types.get(name)!;
    for (const [variable, value] of Object.entries(values)) {
      const type = typeOfValue(value);
      variables.set(variable, {
        type: (variables.get(variable)?.type ?? type) === type ? type : 'any',
      });
    }
  }
  return Object.fromEntries(
    [...types].map(([name, variables]) => [name, { variables: Object.fromEntries(variables) }]),
  );
}

/** Sets members of the object at `path` in the text of a `hillfort.json`, whose comments and layout stay. */
function withMembers(
  configText: string,
  path: readonly string[],
  membersFor: (present: JsonObject) => [string, unknown][],
): string {
  const config = configText.trim() === '' ? {} : readJson(configText);
  const objects = [config, ...path.map((_, i) => valueAt(config, path.slice(0, i + 1)) ?? {})];
  if (!objects.every(isObject))
    throw new InputError(`The file and its "${path.join('.')}" must each be an object in { }.`);
  const edits = membersFor(objects.at(-1)!).map(([key, value]) => ({
    path: [...path, key],
    value,
  }));
  return withConfigEdits(configText, edits);
}

/** The text of a `hillfort.json` with more types declared. Its own types stay. */
export const withDeclarations = (configText: string, declarations: Declarations): string =>
  withMembers(configText, ['components'], (present) =>
    Object.entries(declarations).filter(([type]) => !Object.hasOwn(present, type)),
  );

/** The text of a `hillfort.json` that gives a model for one of Unreal's meshes. */
export const withMeshMapping = (configText: string, asset: string, model: string): string =>
  withMembers(configText, ['unreal', 'meshes'], () => [[asset, model]]);
