import {
  LSPErrorCodes,
  RenameFile,
  ResponseError,
  type TextDocumentEdit,
  type TextEdit,
  type RenameParams,
  type TextDocumentPositionParams,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { InputError } from '../core/base';
import { fewEdits, isBuiltIn, planRename, type Plan } from '../core/review/references';
import { Search } from './search';
import { rangeOf, uriIn, type Context, type Service, type Workspace } from './workspace';

const refusal = (message: string): ResponseError =>
  new ResponseError(LSPErrorCodes.RequestFailed, message);

async function workspaceEditOf(
  workspace: Workspace,
  context: Context,
  search: Search,
  { files, moves }: Plan,
): Promise<WorkspaceEdit> {
  const changes: (TextDocumentEdit & { edits: TextEdit[] })[] = [];
  for (const edited of files) {
    const rangeIn = await search.rangesIn(edited.file);
    const edits = fewEdits(edited).map((edit) => ({ range: rangeIn(edit), newText: edit.text }));
    changes.push({ textDocument: search.documentOf(edited.file), edits });
  }
  if (moves.length === 0)
    return {
      changes: Object.fromEntries(changes.map((each) => [each.textDocument.uri, each.edits])),
    };
  const { workspaceEdit } = workspace.client.capabilities.workspace ?? {};
  if (!workspaceEdit?.resourceOperations?.includes('rename'))
    throw refusal('This editor does not let a language server rename files.');
  const renames = moves.map(({ from, to }) =>
    RenameFile.create(uriIn(context, from), uriIn(context, to)),
  );
  return { documentChanges: [...changes, ...renames] };
}

export const serveRename: Service = (workspace) => {
  workspace.connection.onPrepareRename(
    workspace.handler(async (context, params: TextDocumentPositionParams) => {
      const reference = await (await Search.start(workspace, context)).referenceUnder(params);
      if (!reference || isBuiltIn(context.catalog.config, reference)) return undefined;
      return { range: rangeOf(context, reference.span()), placeholder: reference.name };
    }),
  );
  workspace.connection.onRenameRequest(
    workspace.handler(async (context, params: RenameParams) => {
      const search = await Search.start(workspace, context);
      const reference = await search.referenceUnder(params);
      if (!reference) return undefined;
      const plan = await planRename(search.index, reference, params.newName.trim()).catch(
        (error) => {
          throw error instanceof InputError ? refusal(error.message) : error;
        },
      );
      return workspaceEditOf(workspace, context, search, plan);
    }),
  );
  return { renameProvider: { prepareProvider: true } };
};
