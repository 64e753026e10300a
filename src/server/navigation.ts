import {
  Range,
  type Location,
  type ReferenceParams,
  type TextDocumentPositionParams,
} from 'vscode-languageserver';
import { JsonSource, nameAt, occurrencesIn, type Name } from '../core/review/language';
import type { Playtest } from '../core/model/playtests';
import { levelPathOf } from '../core/io/project';
import { findDefinition } from '../core/model/catalog';
import { CONFIG_FILE } from '../core/model/config';
import { findEntry, folderOf, joinPath, resolveWithin } from '../core/base';
import { locate, ROOT, valueAt } from '../core/records';
import { scriptPath } from '../core/model/scripts';
import { searchFor, type Found } from './search';
import { rangeOf, uriIn, type Context, type Service, type Workspace } from './workspace';

/** Beyond this, an editor's list of references is of no use, and slow. */
const MAX_REFERENCES = 5000;

export const nameUnder = (
  { source, catalog }: Context,
  { position }: TextDocumentPositionParams,
): ReturnType<typeof nameAt> => nameAt(source, catalog, source.lines.offsetAt(position));

const locationsOf = (found: readonly Found[], wanted: (defines: boolean) => boolean): Location[] =>
  found.flatMap(({ context, occurrences }) =>
    occurrences
      .filter(({ defines }) => wanted(defines))
      .slice(0, MAX_REFERENCES)
      .map(({ span }) => ({ uri: context.uri, range: rangeOf(context, span) })),
  );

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
  if (space === 'level') return levelPathOf({ level: name } as Playtest, catalog.config);
  return space === 'model' || space === 'image'
    ? resolveWithin(source instanceof JsonSource ? '' : folderOf(file), name)
    : undefined;
}

async function declarationOf(
  workspace: Workspace,
  context: Context,
  id: string,
  name: string,
): Promise<Location[]> {
  if (valueAt(context.catalog.config, [id, name]) === undefined) return [];
  const config = await workspace.neighbour(context, CONFIG_FILE);
  const span = locate((config.source as JsonSource).parsed, {
    table: ROOT,
    id,
    path: [name],
    onKey: true,
  });
  return span ? [{ uri: config.uri, range: rangeOf(config, span) }] : [];
}

async function definitionsOf(
  workspace: Workspace,
  context: Context,
  name: Name,
): Promise<Location[]> {
  const { projectContext, source } = context;
  if (name.space === 'componentType')
    return declarationOf(workspace, context, 'components', name.name);
  if (name.space === 'graphKind') return declarationOf(workspace, context, 'graphKinds', name.name);
  if (['doodad', 'object', 'script', 'level', 'model', 'image'].includes(name.space)) {
    const file = await fileNamed(context, name);
    const exists =
      file !== undefined && (await projectContext.answered(() => projectContext.hasFile(file)));
    return exists ? [{ uri: uriIn(context, file), range: Range.create(0, 0, 0, 0) }] : [];
  }
  const here =
    name.space === 'event'
      ? []
      : locationsOf(
          [{ context, occurrences: occurrencesIn(source, projectContext, name) }],
          Boolean,
        );
  return here.length > 0 ? here : locationsOf(await searchFor(workspace, context, name), Boolean);
}

export const serveNavigation: Service = (workspace) => {
  workspace.connection.onDefinition(
    workspace.handler((context, params: TextDocumentPositionParams) => {
      const name = nameUnder(context, params);
      return name && definitionsOf(workspace, context, name);
    }),
  );
  workspace.connection.onReferences(
    workspace.handler(async (context, params: ReferenceParams) => {
      const name = nameUnder(context, params);
      return (
        name &&
        locationsOf(
          await searchFor(workspace, context, name),
          (defines) => !defines || params.context.includeDeclaration,
        )
      );
    }),
  );
  return { definitionProvider: true, referencesProvider: true };
};
