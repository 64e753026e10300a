import type { TSchema } from '@sinclair/typebox';
import { findAssets } from '../core/model/references';
import { componentTypes } from '../core/model/catalog';
import { graphKinds, kindOfNode } from '../core/model/graphs';
import type { Level } from '../core/model/level';
import { JsonSource } from '../core/review/language';
import { eventUsesIn, nodeGraphOf, stepAt } from '../core/review/context';
import { MODEL_EXTENSIONS } from '../core/io/models';
import { own, type Doc, type JsonObject, type Location } from '../core/records';
import { foldersOf, registryOf } from '../core/model/config';
import { findFiles, folderOf, nameWithin, pathWithin } from '../core/base';
import { rules, testedLevelPath } from '../core/review/rules';
import { expandedLevel } from '../core/scene/prefabs';
import { scopeOf, type Context } from './workspace';

/** A name that may be written, and a few words about it. */
export interface Choice {
  readonly name: string;
  readonly detail?: string;
}

const FILE_PATTERNS: Readonly<Record<string, RegExp>> = {
  model: new RegExp(`\\.(${MODEL_EXTENSIONS.join('|')})$`, 'i'),
  image: /\.(png|jpe?g|webp)$/i,
};

const plain = (names: Iterable<string>): Choice[] => Array.from(names, (name) => ({ name }));
const described = (known: Iterable<readonly [string, { description: string }]>): Choice[] =>
  Array.from(known, ([name, { description }]) => ({ name, detail: description }));

/** The document whose ids a file uses: its own or, for a play-test, that of the level it is in at a place. */
async function documentOf(
  { source, catalog, projectContext }: Context,
  at?: Location,
): Promise<Doc | null | undefined> {
  if (!(source instanceof JsonSource)) return undefined;
  const path =
    source.kind.name === 'playtest'
      ? testedLevelPath(scopeOf(source, catalog), at && stepAt(at))
      : undefined;
  return path === undefined
    ? source.parsed.doc
    : projectContext.answered(() => projectContext.level(path));
}

/** All the names of one kind that a file may use. */
export async function choicesIn(
  context: Context,
  space: string,
  at?: Location,
  schema?: TSchema,
): Promise<Choice[]> {
  const { source, catalog, projectContext, file } = context;
  const { files } = projectContext.project;
  const scope = source instanceof JsonSource ? scopeOf(source, catalog) : undefined;
  switch (space) {
    case 'doodad':
    case 'object':
      return catalog.definitions
        .filter(({ kind }) => kind === space)
        .map(({ name, tags }) => ({ name, detail: tags.join(', ') }));
    case 'script':
      return plain(Object.keys(catalog.scriptVariables));
    case 'prefab':
      return plain(catalog.prefabs.map(({ name }) => name));
    case 'generator':
      return plain(catalog.generators);
    case 'componentType':
      return described(componentTypes(catalog.config));
    case 'struct':
      return Object.entries(catalog.config.structs ?? {}).map(([name, { description }]) => ({
        name,
        detail: description,
      }));
    case 'choice':
      return Object.entries(catalog.config.choices ?? {}).map(([name, choices]) => ({
        name,
        detail: choices.join(', '),
      }));
    case 'asset':
      return plain(await findAssets(files, schema?.extensions));
    case 'graphKind':
      return described(graphKinds(catalog.config));
    case 'nodeType':
      return described(nodeGraphOf(scope!).library);
    case 'rule':
      return described(rules(registryOf(catalog.config)));
    case 'event': {
      const elsewhere = (await projectContext.answered(() => projectContext.events()))!.filter(
        (use) => use.file !== file,
      );
      const uses = [...elsewhere, ...(scope ? eventUsesIn(scope.kind, scope.doc) : [])];
      return plain(new Set(uses.map(({ name }) => name)));
    }
    case 'level': {
      const { levels } = foldersOf(catalog.config);
      const paths = await findFiles(files, levels, '.level.json');
      return plain(paths.map((path) => nameWithin(levels, path, '.level.json')!));
    }
    case 'model':
    case 'image': {
      // In XML, a path starts from the file's own folder.
      const folder = scope ? '' : folderOf(file);
      const paths = await findFiles(files, folder, FILE_PATTERNS[space]);
      return plain(paths.map((path) => pathWithin(folder, path)!));
    }
  }
  const doc = (await documentOf(context, at)) ?? undefined;
  const table = own<Doc[string]>(doc?.entities ? expandedLevel(doc as Level, catalog) : doc, space);
  return (table?.sorted() ?? []).map(([name, held]) => {
    const record = held as JsonObject;
    const detail =
      space === 'graphNodes' ? kindOfNode(record) : (record.name ?? record.object ?? record.type);
    return { name, detail: typeof detail === 'string' ? detail : undefined };
  });
}
