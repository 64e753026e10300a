import {
  CodeActionKind,
  type CodeAction,
  type CodeActionParams,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import type { PlacedProblem, QuickFix } from '../core/review/language';
import { hiddenBuiltIn } from '../core/review/rules';
import { diagnosticOf } from './diagnostics';
import { rangeOf, reportOf, type Context, type Service } from './workspace';

/** Tells a problem from the others of its file, wherever edits move it. */
export const keyOf = ({ code, message, at, span }: PlacedProblem): string =>
  JSON.stringify([code, message, at?.path ? at : [at, span.offset]]);

const offersOf = ({ fixes, ignore }: PlacedProblem): QuickFix[] => fixes.concat(ignore ?? []);

export async function findFix(
  context: Context,
  key: string,
  label: string,
): Promise<QuickFix | undefined> {
  const { placedProblems } = await reportOf(context);
  const found = placedProblems.find((placedProblem) => keyOf(placedProblem) === key);
  return found && offersOf(found).find((fix) => fix.label === label);
}

const editOf = (context: Context, fix: QuickFix): WorkspaceEdit => ({
  changes: {
    [context.uri]: fix
      .edits()
      .map((edit) => ({ range: rangeOf(context, edit), newText: edit.text })),
  },
});

/** A rename asks for a name and edits many files, so this fix only starts the editor's own. */
function renameActions(context: Context, placedProblem: PlacedProblem): CodeAction[] {
  if (placedProblem.code !== hiddenBuiltIn.id) return [];
  const title = 'Rename it in the whole project…';
  return [
    {
      title,
      kind: CodeActionKind.QuickFix,
      diagnostics: [diagnosticOf(context, placedProblem)],
      command: { title, command: 'editor.action.rename' },
    },
  ];
}

export const serveQuickFixes: Service = (workspace) => {
  const { connection, client } = workspace;
  // Editors ask whenever the cursor moves, and a fix may rewrite thousands of records.
  const isDeferred =
    client.capabilities.textDocument?.codeAction?.resolveSupport?.properties.includes('edit');

  connection.onCodeAction(
    workspace.handler(async (context, { range }: CodeActionParams) => {
      const { placedProblems } = await reportOf(context);
      const [from, to] = [range.start, range.end].map((position) =>
        context.source.lines.offsetAt(position),
      );
      return placedProblems
        .filter(({ span }) => span.offset <= to && from <= span.offset + span.length)
        .flatMap((placedProblem) => [
          ...renameActions(context, placedProblem),
          ...offersOf(placedProblem).map((fix): CodeAction => ({
            title: fix.label,
            kind: CodeActionKind.QuickFix,
            diagnostics: [diagnosticOf(context, placedProblem)],
            isPreferred: fix === placedProblem.fixes[0] && !fix.label.startsWith('Remove'),
            ...(isDeferred
              ? { data: { uri: context.uri, key: keyOf(placedProblem) } }
              : { edit: editOf(context, fix) }),
          })),
        ]);
    }),
  );
  connection.onCodeActionResolve(async (action) => {
    const context = await workspace.contextOf(action.data?.uri);
    const fix = context && (await findFix(context, action.data.key, action.title));
    return fix ? { ...action, edit: editOf(context, fix) } : action;
  });
  return {
    codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix], resolveProvider: true },
  };
};
