import {
  LSPErrorCodes,
  RenameFile,
  ResponseError,
  TextDocumentEdit,
  type RenameParams,
  type TextDocumentPositionParams,
  type TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { applyTextEdits, ID_PATTERN, withSuffix } from '../core/base';
import { JsonSource, type Name } from '../core/review/language';
import { findDefinition } from '../core/model/catalog';
import { scriptPath } from '../core/model/scripts';
import { choicesIn } from './choices';
import { nameUnder } from './navigation';
import { searchFor, type Found } from './search';
import { rangeOf, uriIn, type Context, type Service, type Workspace } from './workspace';

const FILE_SPACES = ['doodad', 'object', 'script'];
const FIXED_SPACES = [
  'componentType',
  'graphKind',
  'nodeType',
  'rule',
  'model',
  'image',
  'level',
  'generator',
];
/** Folders and names that every system takes, and that need no escaping in JSON or XML. */
const PATH_PATTERN =
  /^[\p{L}\p{N}_-]([\p{L}\p{N}_ .-]*[\p{L}\p{N}_-])?(\/[\p{L}\p{N}_-]([\p{L}\p{N}_ .-]*[\p{L}\p{N}_-])?)*$/u;
/** VS Code is far slower at thousands of small edits than at one large one. */
const MAX_EDITS = 800;

const refusal = (message: string): ResponseError =>
  new ResponseError(LSPErrorCodes.RequestFailed, message);

async function assertUsable(context: Context, { space, name }: Name, fresh: string): Promise<void> {
  if (space === 'event') {
    if (fresh === '') throw refusal('An event needs a name.');
    return;
  }
  const isFile = FILE_SPACES.includes(space);
  if (isFile && !PATH_PATTERN.test(fresh))
    throw refusal(
      'A name has letters, digits, spaces, "_", "-" and ".", with "/" between folders.',
    );
  const ids =
    context.source instanceof JsonSource
      ? context.source.kind.format.sections.get(space)?.ids?.pattern
      : undefined;
  if (!isFile && !(ids ?? ID_PATTERN).test(fresh))
    throw refusal(
      `"${fresh}" is not a valid id. An id has only letters, digits, "_" and "-", and is short.`,
    );
  const fold = (text: string): string => (isFile ? text.toLowerCase() : text);
  const taken = (await choicesIn(context, space)).some(
    (other) => other.name !== name && fold(other.name) === fold(fresh),
  );
  if (taken) throw refusal(`"${fresh}" is taken.`);
}

function textEditsOf({ context, occurrences }: Found, fresh: string): TextEdit[] {
  const text = JSON.stringify(fresh).slice(1, -1);
  if (occurrences.length <= MAX_EDITS)
    return occurrences.map(({ span }) => ({ range: rangeOf(context, span), newText: text }));
  const edits = occurrences
    .map(({ span }) => ({ ...span, text }))
    .sort((a, b) => a.offset - b.offset);
  const [{ offset }, last] = [edits[0], edits.at(-1)!];
  const length = last.offset + last.length - offset;
  const newText = applyTextEdits(context.source.text.slice(offset, offset + length), edits, offset);
  return [{ range: rangeOf(context, { offset, length }), newText }];
}

/** The folder or file that bears a name, and what it becomes. */
function moveOf(context: Context, { space, name }: Name, fresh: string): RenameFile | undefined {
  const { catalog } = context;
  const move = (from: string, to: string): RenameFile =>
    RenameFile.create(uriIn(context, from), uriIn(context, to));
  if (space === 'script' && Object.hasOwn(catalog.scriptVariables, name))
    return move(scriptPath(catalog, name), scriptPath(catalog, fresh));
  const folder =
    space === 'doodad' || space === 'object'
      ? findDefinition(catalog, space, name)?.folder
      : undefined;
  return folder === undefined ? undefined : move(folder, withSuffix(folder, name, fresh));
}

async function rename(
  workspace: Workspace,
  context: Context,
  name: Name,
  fresh: string,
): Promise<WorkspaceEdit> {
  await assertUsable(context, name, fresh);
  const found = await searchFor(workspace, context, name);
  const broken = found.find(
    ({ context: { source } }) =>
      source instanceof JsonSource &&
      (!source.parsed.isWellFormed || source.parsed.invalid.size > 0),
  );
  if (broken)
    throw refusal(
      `${broken.context.file} has errors that could hide a use of "${name.name}". Fix them first.`,
    );
  const touched = found.filter(({ occurrences }) => occurrences.length > 0);
  const move = moveOf(context, name, fresh);
  if (!move)
    return {
      changes: Object.fromEntries(
        touched.map((each) => [each.context.uri, textEditsOf(each, fresh)]),
      ),
    };
  if (
    !workspace.client.capabilities.workspace?.workspaceEdit?.resourceOperations?.includes('rename')
  ) {
    throw refusal('This editor does not let a language server rename files.');
  }
  const edits = touched.map((each) =>
    TextDocumentEdit.create(
      { uri: each.context.uri, version: each.context.version ?? null },
      textEditsOf(each, fresh),
    ),
  );
  return { documentChanges: [...edits, move] };
}

function renamableUnder(
  context: Context,
  params: TextDocumentPositionParams,
): ReturnType<typeof nameUnder> {
  const name = nameUnder(context, params);
  return name && !FIXED_SPACES.includes(name.space) ? name : undefined;
}

export const serveRename: Service = (workspace) => {
  workspace.connection.onPrepareRename(
    workspace.handler((context, params: TextDocumentPositionParams) => {
      const name = renamableUnder(context, params);
      return name && { range: rangeOf(context, name.span), placeholder: name.name };
    }),
  );
  workspace.connection.onRenameRequest(
    workspace.handler((context, params: RenameParams) => {
      const name = renamableUnder(context, params);
      const fresh = params.newName.trim();
      return name && fresh !== name.name ? rename(workspace, context, name, fresh) : undefined;
    }),
  );
  return { renameProvider: { prepareProvider: true } };
};
