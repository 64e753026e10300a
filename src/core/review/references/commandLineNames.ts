import { InputError } from '../../base/errors';
import { stemOf } from '../../base/paths';
import { NAMED_FILES, pathOfName, type NamedFile } from '../../model/references/namedFiles';
import { own } from '../../records/json';
import type { Plan } from './plan';
import type { Name } from './reference';
import type { ReferenceIndex } from './referenceIndex';
import { isBuiltIn, planRename } from './rename';

/** What `OLD` may mean for one `KIND` of `hillfort rename`. The first that exists is renamed. */
type Meanings = (index: ReferenceIndex, text: string) => Promise<Name[]> | Name[];

/** Splits `Loot.gold` or `camp:gate`. */
function split(text: string, separator: string, example: string): [owner: string, name: string] {
  const at = text.lastIndexOf(separator);
  if (at <= 0)
    throw new InputError(`"${text}" does not say whose it is. Write it as in ${example}.`);
  return [text.slice(0, at), text.slice(at + 1)];
}

async function fileNamed(index: ReferenceIndex, kind: NamedFile, name: string): Promise<string> {
  const path = pathOfName(index.project.catalog.config, kind, name);
  return path ? (await index.find(path)).target : name;
}

const named =
  (space: string): Meanings =>
  (_, name) => [{ space, name }];

export const RENAMABLE: Readonly<Record<string, Meanings>> = {
  ...Object.fromEntries(
    Object.entries<NamedFile>(NAMED_FILES)
      .filter(([, { folder }]) => folder)
      .map(([space]) => [space, named(space)]),
  ),
  file: named('asset'),
  component: named('componentType'),
  async variable(index, text) {
    const [owner, name] = split(text, '.', 'Loot.gold');
    return [
      { space: 'componentVariable', owner, name },
      { space: 'graphVariable', owner, name },
      { space: 'structField', owner, name },
      { space: 'variables', owner: await fileNamed(index, NAMED_FILES.script, owner), name },
    ];
  },
  function(_, text) {
    const [owner, name] = split(text, '.', 'Loot.take');
    return [{ space: 'componentFunction', owner, name }];
  },
  async entity(index, text) {
    const [level, name] = split(text, ':', 'camp:gate');
    const files = [NAMED_FILES.level, NAMED_FILES.prefab].map((kind) =>
      fileNamed(index, kind, level),
    );
    return (await Promise.all(files)).map((owner) => ({ space: 'entities', owner, name }));
  },
  graphKind: named('graphKind'),
  struct: named('struct'),
  choice: named('choice'),
  event: named('event'),
};

async function exists(index: ReferenceIndex, name: Name): Promise<boolean> {
  const { config, definitions } = index.project.catalog;
  const file = await index.follow(name);
  const isDefinition = name.space === 'doodad' || name.space === 'object';
  if (file?.exists)
    return !isDefinition || definitions.some(({ folder }) => folder === file.target);
  if (isBuiltIn(config, name)) return true;
  const references = await index.referencesTo(name);
  return name.owner === undefined
    ? references.length > 0
    : references.some(({ defines }) => defines);
}

/** `to` may repeat the owner that `from` has, as in `Loot.gold Loot.coins`. */
export async function planRenameOf(
  index: ReferenceIndex,
  kind: string,
  from: string,
  to: string,
): Promise<Plan> {
  for (const name of await own(RENAMABLE, kind)!(index, from)) {
    if (!(await exists(index, name))) continue;
    const prefix = from.slice(0, -name.name.length);
    const fresh = to.startsWith(prefix) ? to.slice(prefix.length) : to;
    return planRename(index, name, fresh);
  }
  const hint =
    /\.json$/i.test(from) && kind !== 'file' ? ` Its name may be "${stemOf(from)}".` : '';
  throw new InputError(`The project has no ${kind} "${from}".${hint}`);
}
