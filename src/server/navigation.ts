import {
  Range,
  type Location,
  type ReferenceParams,
  type TextDocumentPositionParams,
} from 'vscode-languageserver';
import { levelPathOf, prefabPath } from '../core/io/project';
import { findDefinition, findPrefab } from '../core/model/catalog';
import { JsonSource, nameAt, type Name } from '../core/review/language';
import type { Playtest } from '../core/model/playtests';
import { findEntry, folderOf, joinPath, resolveWithin } from '../core/base';
import { scriptPath } from '../core/model/scripts';
import { Search } from './search';
import { uriIn, type Context, type Service, type Workspace } from './workspace';

/** Beyond this, an editor's list of references is of no use, and slow. */
const MAX_REFERENCES = 5000;

export const nameUnder = (
  { source, catalog }: Context,
  { position }: TextDocumentPositionParams,
): ReturnType<typeof nameAt> => nameAt(source, catalog, source.lines.offsetAt(position));

/** The file that a name stands for, relative to the project's root. */
async function fileNamed(
  { catalog, projectContext, source, file }: Context,
  { space, name }: Name,
): Promise<string | undefined> {
  if (space === 'doodad' || space === 'object') {
    const folder = findDefinition(catalog, space, name)?.folder;
    const entries = folder === undefined ? [] : await projectContext.project.files.list(folder);
    const order = space === 'doodad' ? ['editor.xml', 'engine.xml'] : ['engine.xml', 'editor.xml'];
    const entry = order.map((each) => findEntry(entries, each)).find(Boolean);
    return entry && joinPath(folder!, entry.name);
  }
  if (space === 'script') return scriptPath(catalog, name);
  if (space === 'prefab')
    return prefabPath(catalog.config, findPrefab(catalog.prefabs, name)?.name ?? name);
  if (space === 'level') return levelPathOf({ level: name } as Playtest, catalog.config);
  return space === 'model' || space === 'image'
    ? resolveWithin(source instanceof JsonSource ? '' : folderOf(file), name)
    : undefined;
}

async function definitionsOf(
  workspace: Workspace,
  context: Context,
  params: TextDocumentPositionParams,
): Promise<Location[]> {
  const { projectContext } = context;
  const name = nameUnder(context, params);
  if (
    name &&
    ['doodad', 'object', 'prefab', 'script', 'level', 'model', 'image'].includes(name.space)
  ) {
    const file = await fileNamed(context, name);
    const exists =
      file !== undefined && (await projectContext.answered(() => projectContext.hasFile(file)));
    return exists ? [{ uri: uriIn(context, file), range: Range.create(0, 0, 0, 0) }] : [];
  }
  const search = await Search.start(workspace, context);
  const reference = await search.referenceUnder(params);
  const found = reference ? await search.index.referencesTo(reference) : [];
  return search.locationsOf(found.filter(({ defines }) => defines));
}

export const serveNavigation: Service = (workspace) => {
  workspace.connection.onDefinition(
    workspace.handler((context, params: TextDocumentPositionParams) =>
      definitionsOf(workspace, context, params),
    ),
  );
  workspace.connection.onReferences(
    workspace.handler(async (context, params: ReferenceParams) => {
      const search = await Search.start(workspace, context);
      const reference = await search.referenceUnder(params);
      if (!reference) return undefined;
      const found = await search.index.referencesTo(reference);
      return search.locationsOf(
        found.filter(({ defines }) => !defines || params.context.includeDeclaration),
        MAX_REFERENCES,
      );
    }),
  );
  return { definitionProvider: true, referencesProvider: true };
};
