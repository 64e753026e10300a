import type { Place } from '../../base/errors';
import type { Definition, DefinitionKind } from './definition';
import { memoized } from '../../base/memo';
import type { ProjectConfig } from '../config/config';
import type { ScriptFunction } from '../config/scriptFunction';
import type { Variables } from '../config/variables';
import { foldName } from '../../base/paths';
import type { Prefab } from './prefab';
import type { ProjectPlugins } from './projectPlugins';

/** A fault in one of the project's files. `file` is relative to the project's root. */
export interface FileProblem extends Place {
  readonly file: string;
  readonly message: string;
  /** Without it, the problem is an error. */
  readonly severity?: 'warning';
}

/** What a level can refer to in its project. It is plain data, so it can be sent to a view. */
export interface Catalog {
  readonly config: ProjectConfig;
  readonly definitions: readonly Definition[];
  readonly prefabs: readonly Prefab[];
  /** The exposed variables of every script, by the script's name. */
  readonly scriptVariables: Readonly<Record<string, Variables>>;
  /** The functions of the scripts that have any, by the script's name and then their own. */
  readonly scriptFunctions?: Readonly<Record<string, Readonly<Record<string, ScriptFunction>>>>;
  /** The game variables of the scripts that have any, by the script's name. */
  readonly gameVariables?: Readonly<Record<string, Variables>>;
  readonly generators: readonly string[];
  readonly problems: readonly FileProblem[];
  /** Absent unless the project has plug-ins, and they are trusted. */
  readonly plugins?: ProjectPlugins;
}

export const emptyCatalog: Catalog = {
  config: {},
  definitions: [],
  prefabs: [],
  scriptVariables: {},
  generators: [],
  problems: [],
};

const indexOf = memoized((definitions: readonly Definition[]) => {
  const index = { doodad: new Map<string, Definition>(), object: new Map<string, Definition>() };
  for (const each of definitions) index[each.kind].set(foldName(each.name), each);
  for (const each of definitions) index[each.kind].set(each.name, each);
  return index;
});

/** By its exact name or else as Windows or macOS would find its folder. */
export function findDefinition(
  catalog: Catalog,
  kind: DefinitionKind,
  name: string,
): Definition | undefined {
  const index = indexOf(catalog.definitions)[kind];
  return index.get(name) ?? index.get(foldName(name));
}
