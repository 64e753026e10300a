import {
  InsertTextFormat,
  type CompletionItem,
  type CompletionParams,
} from 'vscode-languageserver';
import { JsonSource } from '../core/review/language';
import { completeJson } from './completeJson';
import { completeXml } from './completeXml';
import type { Offer } from './offers';
import { rangeOf, type Service } from './workspace';

const escapeSnippet = (text: string): string => text.replace(/[$}\\]/g, '\\$&');

/** Its placeholder is selected once it is inserted. */
const snippetOf = ({ text, placeholder = '', after = '' }: Offer): string =>
  `${escapeSnippet(text)}\${0:${escapeSnippet(placeholder)}}${escapeSnippet(after)}`;

export const serveCompletion: Service = (workspace) => {
  const takesSnippets =
    workspace.client.capabilities.textDocument?.completion?.completionItem?.snippetSupport;
  workspace.connection.onCompletion(
    workspace.handler(async (context, { position }: CompletionParams) => {
      const { source } = context;
      const offset = source.lines.offsetAt(position);
      const found = await (source instanceof JsonSource
        ? completeJson(context, source, offset)
        : completeXml(context, source, offset));
      if (!found) return undefined;
      const range = rangeOf(context, found.span);
      return found.offers.map((offer): CompletionItem => {
        const { label, kind, detail, text, placeholder, after = '' } = offer;
        const isSnippet = takesSnippets && placeholder !== undefined;
        return {
          label,
          kind,
          detail,
          filterText: found.isQuoted ? JSON.stringify(label) : label,
          insertTextFormat: isSnippet ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
          textEdit: {
            range,
            newText: isSnippet ? snippetOf(offer) : text + (placeholder ?? '') + after,
          },
        };
      });
    }),
  );
  return { completionProvider: { triggerCharacters: ['"', '<'] } };
};
