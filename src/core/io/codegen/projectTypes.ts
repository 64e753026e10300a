import type { TObject } from '@sinclair/typebox';
import { findFiles } from '../../base/files';
import { nameWithin } from '../../base/paths';
import { compareText } from '../../base/text';
import { componentTypes } from '../../model/catalog/resolveComponents';
import { foldersOf } from '../../model/config/config';
import { variableSchema } from '../../model/config/variableSchema';
import { graphKinds } from '../../model/graphs/kinds';
import { NAMED_FILES } from '../../model/references/namedFiles';
import { eventsOf } from '../../model/scripts/events';
import { own } from '../../records/json';
import { loadScripts } from '../project/loadScripts';
import type { Project } from '../project/project';
import type { TSchema } from '@sinclair/typebox';

/** A type of component, or a kind of graph node. */
export interface RowType {
  readonly name: string;
  readonly description: string;
  readonly fields: TObject;
  /** Whether hillfort.json has it. The team's names are given identifiers first. */
  readonly isDeclared: boolean;
}

export type NameKind = 'event' | 'level' | 'prefab' | 'object' | 'doodad' | 'script';

/** All that generated code says of a project, in an order that does not depend on the disk. */
export interface ProjectTypes {
  /** The shared choices and structs, each with its `typeName`. */
  readonly shared: readonly TSchema[];
  readonly components: readonly RowType[];
  readonly nodes: readonly RowType[];
  readonly names: Readonly<Record<NameKind, readonly string[]>>;
}

const sorted = (names: Iterable<string>): string[] => [...new Set(names)].sort(compareText);

const rowTypes = (
  types: ReadonlyMap<string, Pick<RowType, 'description' | 'fields'>>,
  declared: Readonly<Record<string, unknown>> | undefined,
): RowType[] =>
  sorted(types.keys())
    .map((name) => ({ ...types.get(name)!, name, isDeclared: own(declared, name) !== undefined }))
    .sort((a, b) => Number(b.isDeclared) - Number(a.isDeclared));

/** A script that cannot be read is thrown, since its events would be missing. */
export async function readProjectTypes({ files, catalog }: Project): Promise<ProjectTypes> {
  const { config, definitions, prefabs } = catalog;
  const scripts = await loadScripts(files, catalog);
  const [{ levels }, { suffix }] = [foldersOf(config), NAMED_FILES.level];
  const namesOf = (kind: string): string[] =>
    sorted(definitions.filter((each) => each.kind === kind).map(({ name }) => name));
  const events = [...scripts.values()].flatMap(eventsOf).map(({ name }) => name);
  return {
    shared: [
      ...sorted(Object.keys(config.choices ?? {})).map(
        (choice) => ({ type: 'choice', choice }) as const,
      ),
      ...sorted(Object.keys(config.structs ?? {})).map(
        (struct) => ({ type: 'struct', struct }) as const,
      ),
    ].map((variable) => variableSchema(variable, config)),
    components: rowTypes(componentTypes(config), config.components),
    nodes: rowTypes(graphKinds(config), config.graphKinds),
    names: {
      event: sorted(events.filter(Boolean)),
      level: sorted(
        (await findFiles(files, levels, suffix)).map((path) => nameWithin(levels, path, suffix)!),
      ),
      prefab: sorted(prefabs.map(({ name }) => name)),
      object: namesOf('object'),
      doodad: namesOf('doodad'),
      script: sorted(scripts.keys()),
    },
  };
}

/** What a choice may hold. One without a default is '' while it is unset. */
export const choicesOf = (schema: TSchema): readonly string[] =>
  schema.default === undefined && !schema.enum.includes('') ? [...schema.enum, ''] : schema.enum;
