import { componentTypes, resolveComponents } from '../../model/catalog/resolveComponents';
import { settingsOf, type Level } from '../../model/level/level';
import type { Script } from '../../model/nodes/nodeDoc';
import type { Catalog } from '../../model/catalog/catalog';
import type { Components } from '../../model/catalog/resolveComponents';
import { NAMED_FILES, pathOfName } from '../../model/references/namedFiles';
import { ROOT, type RecordRef } from '../../records/change';
import { own, valueAt } from '../../records/json';
import { expandedLevel } from '../../scene/prefabs/expansion';
import { stepsOf } from '../context/events';
import type { Scope } from '../context/parts';
import { openLevel } from '../../model/scripts/nodes/missions';
import { textSetting } from '../../model/scripts/scriptNode';
import { functionMembers } from './functionMembers';
import { scriptsSharing } from '../../model/scripts/gameVariables';
import { testedLevelOf } from './jsonReferences';
import type { NameInValue } from './namesInRecord';
import { structMembers } from './structMembers';

/** What it takes from other files to know whose variable or function is meant. */
export interface Lookup {
  /** `undefined` if it cannot be read. */
  doc(file: string): Promise<Scope['doc'] | undefined>;
  /** The types of all the project's components that have an id. */
  typesWithId(id: string): Promise<readonly string[]>;
}

export interface Member extends NameInValue {
  readonly record: RecordRef;
  readonly obstacle?: string;
}

export type FileScope = Scope & { readonly file: string };

type MemberSpace = 'componentVariable' | 'componentFunction';

/** The variables or functions of a component type. Nothing, if the type is not known. */
export function membersOfType(
  { config }: Catalog,
  type: string,
  space: string,
): readonly string[] | undefined {
  const known = componentTypes(config).get(type);
  if (space === 'componentFunction') return known?.functions;
  return known && Object.keys({ ...known.fields.properties, ...known.state });
}

/** The entities at which Open Level nodes start, in the levels that they name. */
function* startsInScript({ doc, catalog }: Scope): Generator<Member> {
  for (const [id, node] of (doc as Script).nodes.sorted()) {
    const [level, name] = [textSetting(node, 'level'), textSetting(node, 'start')];
    const owner =
      node.type === openLevel.type &&
      level &&
      name &&
      pathOfName(catalog.config, NAMED_FILES.level, level);
    if (owner)
      yield {
        space: 'entities',
        owner,
        name,
        record: { table: 'nodes', id },
        path: ['values', 'start'],
      };
  }
}

/** A script names a component by its type or its id, and the id may stand for several types. */
async function* membersInScript(scope: FileScope, lookup: Lookup): AsyncGenerator<Member> {
  const { doc, catalog } = scope;
  yield* functionMembers(scope);
  yield* startsInScript(scope);
  yield* structMembers(scope);
  for (const [id, node] of (doc as Script).nodes.sorted()) {
    if (!/^(get|set|call)Component/.test(node.type)) continue;
    const [key, space]: [string, MemberSpace] = node.type.startsWith('call')
      ? ['function', 'componentFunction']
      : ['variable', 'componentVariable'];
    const [component, name] = ['component', key].map((each) => valueAt(node.values, [each]));
    if (typeof component !== 'string' || component === '') continue;
    const record = { table: 'nodes', id };
    const has = (type: string): boolean =>
      membersOfType(catalog, type, space)?.includes(name as string) ?? false;
    const byId = has(component) ? [] : await lookup.typesWithId(component);
    const isType = byId.length === 0 || (byId.includes(component) && !byId.some(has));
    if (isType)
      yield { space: 'componentType', name: component, record, path: ['values', 'component'] };
    if (typeof name !== 'string' || name === '') continue;
    const owners = isType ? [component] : byId.some(has) ? byId.filter(has) : byId.slice(0, 1);
    const obstacle =
      owners.length > 1
        ? `The id "${component}" may mean ${owners.join(' or ')}. Write the type in its place.`
        : undefined;
    for (const owner of owners)
      yield { space, owner, name, record, path: ['values', key], obstacle };
  }
}

/** As in play: the first of the owner's scripts that has the variable. */
async function scriptWith(
  { config }: Catalog,
  lookup: Lookup,
  scripts: readonly unknown[],
  variable: string,
): Promise<string | undefined> {
  const files = scripts.flatMap(
    (name) => (typeof name === 'string' && pathOfName(config, NAMED_FILES.script, name)) || [],
  );
  for (const file of files) if ((await lookup.doc(file))?.variables.has(variable)) return file;
  return files[0];
}

/** `expectVariable` is a script's variable, or `COMPONENT.VARIABLE`. */
async function* membersInPlaytest(scope: Scope, lookup: Lookup): AsyncGenerator<Member> {
  const { catalog } = scope;
  const record = { table: ROOT, id: 'steps' };
  for (const [index, { expectVariable: text, of }] of stepsOf(scope.doc).entries()) {
    const tested = text && testedLevelOf(scope, index);
    if (!text || tested === undefined) continue;
    const level = (await lookup.doc(tested)) as Level | undefined;
    const entity = of && level ? expandedLevel(level, catalog).entities.get(of) : undefined;
    const components: Components = entity ? resolveComponents(catalog, entity) : {};
    const path = [index, 'expectVariable'];
    const [component, name] = text.split('.');
    if (name === undefined) {
      const scripts = of
        ? Object.values(components).flatMap(({ type, script }) => (type === 'script' ? script : []))
        : (level && settingsOf(level).scripts) || [];
      const owner = await scriptWith(
        catalog,
        lookup,
        [...scripts, ...(of ? [] : scriptsSharing(catalog, text))],
        text,
      );
      if (owner !== undefined) yield { space: 'variables', owner, name: text, record, path };
      continue;
    }
    // The player and what scripts spawn are not in the level, so the whole project is asked.
    const isKnown = componentTypes(catalog.config).has(component);
    const [owner = component] = entity
      ? [own(components, component)?.type]
      : isKnown
        ? []
        : await lookup.typesWithId(component);
    const dot = component.length;
    if (owner === component)
      yield { space: 'componentType', name: owner, record, path, slice: [0, dot] };
    const slice = [dot + 1, dot + 1 + name.length] as const;
    yield { space: 'componentVariable', owner, name, record, path, slice };
  }
}

/** The component types, variables and functions that a script or play-test names. */
export async function membersIn(scope: FileScope, lookup: Lookup): Promise<Member[]> {
  const read = own({ script: membersInScript, playtest: membersInPlaytest }, scope.kind.name);
  const members = [];
  for await (const member of read?.(scope, lookup) ?? []) members.push(member);
  return members;
}
