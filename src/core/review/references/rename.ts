import { InputError } from '../../base/errors';
import { ID_PATTERN, PLAYER_ID } from '../../base/ids';
import {
  baseName,
  folderOf,
  foldName,
  isInside,
  isLevelPath,
  joinPath,
  resolveWithin,
} from '../../base/paths';
import { prefabNameOf } from '../../io/project/scanPrefabs';
import { componentTypes } from '../../model/catalog/resolveComponents';
import { commonFields } from '../../model/components/componentType';
import { nodeFields } from '../../model/graphs/graphKind';
import { graphKinds } from '../../model/graphs/kinds';
import { namedFileOf, pathOfName, type NamedFile } from '../../model/references/namedFiles';
import { RESERVED_COMPONENT_TYPES, RESERVED_GRAPH_KINDS } from '../../model/config/reservedNames';
import { RESERVED_PINS } from '../../model/config/scriptFunction';
import { scriptsSharing } from '../../model/scripts/gameVariables';
import { own } from '../../records/json';
import type { ProjectConfig } from '../../model/config/config';
import { kindOfFile } from '../context/fileKinds';
import { planMoves } from './moves';
import { assertComplete, blindSpots, rewriting, type Plan } from './plan';
import type { Name } from './reference';
import type { ReferenceIndex, Written } from './referenceIndex';
import type { Catalog } from '../../model/catalog/catalog';
import { scriptPath } from '../../model/scripts/scriptFiles';

/** What a team declares in hillfort.json. */
interface Declared {
  /** The names that are in use without being declared. */
  reserved(config: ProjectConfig, owner?: string): Iterable<string>;
  /** The types or kinds that are known, among which is its owner or itself. */
  known(config: ProjectConfig): ReadonlyMap<string, unknown>;
}

const typeNames = (known: Declared['known']): Declared => ({
  known,
  reserved: (config) => known(config).keys(),
});
/** The fields of a struct, whose owner is as `Loot.drops`, may have any name. */
const ofOuterVariables =
  (names: readonly string[]): Declared['reserved'] =>
  (_, owner) =>
    owner?.includes('.') ? [] : names;
const NEVER_BUILT_IN = typeNames(() => new Map());
const DECLARED: Readonly<Record<string, Declared>> = {
  componentType: typeNames(componentTypes),
  componentVariable: {
    known: componentTypes,
    reserved: ofOuterVariables(['id', ...Object.keys(commonFields)]),
  },
  componentFunction: { known: componentTypes, reserved: () => [] },
  graphKind: typeNames(graphKinds),
  graphVariable: { known: graphKinds, reserved: ofOuterVariables(Object.keys(nodeFields)) },
  struct: NEVER_BUILT_IN,
  structField: NEVER_BUILT_IN,
  choice: NEVER_BUILT_IN,
};

const RESERVED_TYPES = { componentType: RESERVED_COMPONENT_TYPES, graphKind: RESERVED_GRAPH_KINDS };

const RESERVED_IDS: Readonly<Record<string, readonly string[]>> = {
  entities: [PLAYER_ID],
  functionPin: RESERVED_PINS,
};

/** It can be an XML attribute, and a part of `Loot.gold`. */
const DECLARED_NAME = /^[\p{L}_][\p{L}\p{N}_-]*$/u;
/** What some system forbids in the name of a file or folder, or hides it for. */
const BAD_STEP = /[\\:*?"<>|\p{Cc}]|^[. ]|[. ]$|^$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu;

/** A built-in type, variable or function cannot be renamed. */
export function isBuiltIn(config: ProjectConfig, { space, name, owner = name }: Name): boolean {
  const [type] = owner.split('.');
  const declarations = space.startsWith('graph') ? config.graphKinds : config.components;
  return (
    own(DECLARED, space)?.known(config).has(type) === true && !own<unknown>(declarations, type)
  );
}

async function assertFree(index: ReferenceIndex, name: Name, fresh: string): Promise<void> {
  const { space, owner } = name;
  const { config } = index.project.catalog;
  if (space === 'event') {
    if (fresh === '') throw new InputError('An event needs a name.');
    return;
  }
  const declared = own(DECLARED, space);
  const ids = kindOfFile(owner ?? '')?.format.sections.get(space)?.ids?.pattern ?? ID_PATTERN;
  if (declared && !DECLARED_NAME.test(fresh))
    throw new InputError(
      `"${fresh}" is not a valid name. It starts with a letter, and has only letters, digits, "_" and "-".`,
    );
  if (!declared && !ids.test(fresh))
    throw new InputError(
      `"${fresh}" is not a valid id. An id has only letters, digits, "_" and "-", and is short.`,
    );
  const reserved = declared?.reserved(config, owner) ?? own(RESERVED_IDS, space) ?? [];
  const others = await index.referencesTo({ space, owner, name: fresh });
  const isAnId =
    space === 'componentType' &&
    (await index.typesWithId(fresh)).some((type) => type !== name.name && type !== fresh);
  if (isAnId || [...reserved].includes(fresh) || others.some(({ defines }) => defines))
    throw new InputError(`"${fresh}" is taken.`);
}

/** Throws unless a file or folder can be moved to a path. */
export async function assertMovable(
  index: ReferenceIndex,
  from: string,
  to: string,
): Promise<void> {
  if (to.split('/').some((step) => BAD_STEP.test(step)))
    throw new InputError(
      'A name has none of \\ : * ? " < > |, neither starts nor ends with a dot, and has "/" between folders.',
    );
  if (isInside(from, to)) throw new InputError(`"${from}" cannot be moved into itself.`);
  const there = await index.find(to);
  if (there.exists && there.target !== from) throw new InputError(`"${there.target}" is taken.`);
  const holder = index.project.catalog.definitions.find(({ folder }) => isInside(folder, to));
  const isDefinition = index.project.catalog.definitions.some(({ folder }) =>
    isInside(from, folder),
  );
  if (holder && isDefinition && holder.folder !== from)
    throw new InputError(`Nothing is looked for within "${holder.folder}". Choose another folder.`);
}

async function renameFile(
  index: ReferenceIndex,
  kind: NamedFile,
  name: Written,
  fresh: string,
): Promise<Plan> {
  const from = await index.follow(name);
  if (!from) throw new InputError(`"${name.name}" leads outside the project.`);
  const { config } = index.project.catalog;
  const path =
    from.base === undefined ? pathOfName(config, kind, fresh) : resolveWithin(from.base, fresh);
  if (!path || (kind.folder && resolveWithin('', fresh) !== fresh))
    throw new InputError('A name has "/" between folders, and leads nowhere outside its own.');
  // The folders that exist keep their letter case, while the last step is as it was typed.
  const target = joinPath((await index.find(folderOf(path))).target, baseName(path));
  if (target === from.target) return { files: [], moves: [], problems: [] };
  await assertMovable(index, from.target, target);
  const plan = await planMoves(index, [{ from: from.target, to: target }]);
  return from.exists ? plan : { ...plan, moves: [] };
}

/** Adds the same game variable in other scripts, since all of one name are renamed together. */
function withSharers(catalog: Catalog, name: Written): Written[] {
  const scripts = name.space === 'variables' ? scriptsSharing(catalog, name.name) : [];
  const owners = scripts.map((script) => scriptPath(catalog, script));
  return owners.map(foldName).includes(foldName(name.owner ?? ''))
    ? owners.map((owner) => ({ ...name, owner }))
    : [name];
}

/** Renames a thing and every reference to it, or throws an `InputError` that says what is in the way. */
export async function planRename(
  index: ReferenceIndex,
  name: Written,
  fresh: string,
): Promise<Plan> {
  const kind = namedFileOf(name.space);
  if (kind) return assertComplete(await renameFile(index, kind, name, fresh));
  if (isBuiltIn(index.project.catalog.config, name))
    throw new InputError(`"${name.name}" is built in, so it cannot be renamed.`);
  if (fresh === name.name) return { files: [], moves: [], problems: [] };
  const names = withSharers(index.project.catalog, name);
  for (const each of names) await assertFree(index, each, fresh);
  // The ids of a level mean nothing in other levels, so what is wrong with those does not matter.
  // Those of a prefab may be overridden in any of them.
  const { owner = '' } = name;
  const isPrefab = prefabNameOf(index.project.catalog.config, owner) !== undefined;
  const home = isLevelPath(owner) && !isPrefab && foldName(owner);
  const unseen = await blindSpots(
    index,
    [name.name],
    (file) => !home || foldName(file) === home || kindOfFile(file)?.name === 'playtest',
  );
  const references = (await Promise.all(names.map((each) => index.referencesTo(each))))
    .flat()
    // Wherever else a reserved name stands, it has meant the built-in one.
    .filter(({ defines }) => defines || !own(RESERVED_TYPES, name.space)?.has(name.name));
  const { files, problems } = await rewriting(
    index,
    references.map((reference) => [reference, fresh]),
  );
  return assertComplete({ files, moves: [], problems: [...unseen, ...problems] });
}
