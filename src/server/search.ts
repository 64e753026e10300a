import { HILLFORT_FILE, kindOfFile } from '../core/review/context';
import {
  JsonSource,
  occurrencesIn,
  relativeTo,
  variableValuesIn,
  type Name,
  type Occurrence,
} from '../core/review/language';
import { foldersOf } from '../core/model/config';
import { findFiles, isInside } from '../core/base';
import { testedLevelPath } from '../core/review/rules';
import { scriptNameOf } from '../core/model/scripts';
import { scopeOf, type Context, type Workspace } from './workspace';

export interface Found {
  readonly context: Context;
  readonly occurrences: readonly Occurrence[];
}

/** The kinds of file that can hold each name that the whole project shares. */
const SHARED: Readonly<Record<string, readonly string[]>> = {
  doodad: ['level'],
  object: ['level', 'script'],
  script: ['level', 'xml'],
  event: ['script', 'playtest'],
  level: ['playtest'],
};

/** The project's files of some kinds: those in its folders, and any that are open. */
async function filesOfKinds(
  workspace: Workspace,
  context: Context,
  kinds: readonly string[],
): Promise<Context[]> {
  const { project } = context.projectContext;
  const folders = Object.values(foldersOf(project.catalog.config));
  const listed = await Promise.all(
    folders.map((folder) => findFiles(project.files, folder, HILLFORT_FILE).catch(() => [])),
  );
  const open = workspace.files
    .filter(({ path }) => isInside(project.root, path))
    .map(({ path }) => relativeTo(project, path));
  // A folder is found in any letter case, so one file may be listed under two spellings.
  const files = [
    ...new Map([...listed.flat(), ...open].map((file) => [file.toLowerCase(), file])).values(),
  ];
  const wanted = files.filter((file) => kinds.includes(kindOfFile(file)?.name ?? 'xml'));
  return Promise.all(wanted.sort().map((file) => workspace.neighbour(context, file)));
}

const levelUnderTest = ({ source, catalog }: Context): string | undefined =>
  source instanceof JsonSource && source.kind.name === 'playtest'
    ? testedLevelPath(scopeOf(source, catalog))
    : undefined;

/** A level and its play-tests share the ids of its entities. */
async function filesSharingEntities(workspace: Workspace, context: Context): Promise<Context[]> {
  const path = levelUnderTest(context) ?? context.file;
  if (kindOfFile(path)?.name !== 'level') return [context];
  const level = await workspace.neighbour(context, path).catch(() => undefined);
  const tests = await filesOfKinds(workspace, context, ['playtest']);
  return [
    ...(level ? [level] : []),
    ...tests.filter((test) => levelUnderTest(test)?.toLowerCase() === path.toLowerCase()),
  ];
}

/** Every file that could hold a name, with the places where it does. */
export async function searchFor(
  workspace: Workspace,
  context: Context,
  name: Name,
): Promise<Found[]> {
  const files =
    name.space === 'entities'
      ? await filesSharingEntities(workspace, context)
      : Object.hasOwn(SHARED, name.space)
        ? await filesOfKinds(workspace, context, SHARED[name.space])
        : [context];
  const script =
    name.space === 'variables' ? scriptNameOf(context.catalog, context.file) : undefined;
  const levels = script === undefined ? [] : await filesOfKinds(workspace, context, ['level']);
  return [
    ...files.map((each) => ({
      context: each,
      occurrences: occurrencesIn(each.source, each.projectContext, name),
    })),
    ...levels.map((each) => ({
      context: each,
      occurrences: variableValuesIn(each.source as JsonSource, each.catalog, script!, name.name),
    })),
  ];
}
