import { format } from 'jsonc-parser';
import type { DocumentFormattingParams, FormattingOptions } from 'vscode-languageserver';
import { declaredIn } from '../core/model/catalog';
import { ProjectConfig } from '../core/model/config';
import { JsonSource } from '../core/review/language';
import { readRecordText } from '../core/records';
import { minimalEdit, type TextEdit } from '../core/base';
import { rangeOf, type Service } from './workspace';

/** None for text with errors, where a guess could lose something. */
function formatted(
  { kind, parsed, text }: JsonSource,
  config: ProjectConfig,
  options: FormattingOptions,
): TextEdit[] {
  if (!parsed.isWellFormed) return [];
  // These have no canonical layout, so their lines are kept and only indented.
  if (kind.plain) {
    const edits = format(text, undefined, { ...options, eol: parsed.lineEnd, keepLines: true });
    const isInsideBrackets = ({ offset, content }: (typeof edits)[number]): boolean =>
      content === ' ' && (/[[{]/.test(text[offset - 1]) || /[\]}]/.test(text[offset]));
    return edits
      .filter((edit) => !isInsideBrackets(edit))
      .map(({ offset, length, content }) => ({ offset, length, text: content }));
  }
  const records = readRecordText(kind.format, text);
  const canonical = records.problems.length === 0 ? records.canonical(declaredIn(config)) : text;
  return canonical === text ? [] : [minimalEdit(text, canonical)];
}

export const serveFormatting: Service = (workspace) => {
  workspace.connection.onDocumentFormatting(
    workspace.handler((context, { options }: DocumentFormattingParams) =>
      (context.source instanceof JsonSource
        ? formatted(context.source, context.catalog.config, options)
        : []
      ).map((edit) => ({
        range: rangeOf(context, edit),
        newText: edit.text,
      })),
    ),
  );
  return { documentFormattingProvider: true };
};
