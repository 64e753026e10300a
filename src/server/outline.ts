import {
  FoldingRangeKind,
  SymbolKind,
  type DocumentSymbol,
  type FoldingRange,
} from 'vscode-languageserver';
import { attributeOf, tagsIn } from '../core/io/xml';
import { JsonSource, type XmlSource } from '../core/review/language';
import { bracketPairs, isObject, ROOT, sourceOf, type Piece } from '../core/records';
import { count } from '../core/base';
import { rangeOf, type Context, type Service } from './workspace';

/** As many as VS Code shows, for a client that names no limit. */
const MAX_FOLDS = 5000;

function jsonSymbols(context: Context, { parsed }: JsonSource): DocumentSymbol[] {
  const { pieces, format, doc } = parsed;
  const symbolOf = (piece: Piece, last = piece): DocumentSymbol => {
    const offset = pieces.offsetOf(piece) + piece.keyAt;
    const length = pieces.offsetOf(last) + last.valueEnd - offset;
    const { value } = piece.reading;
    const detail = isObject(value)
      ? (value.name ?? value.object ?? value.kind ?? value.type ?? value.text)
      : undefined;
    return {
      // An editor refuses a symbol without a name.
      name: piece.id.trim() || '""',
      detail: typeof detail === 'string' ? detail : undefined,
      kind: piece.table === ROOT ? SymbolKind.Property : SymbolKind.Object,
      range: rangeOf(context, { offset, length }),
      selectionRange: rangeOf(context, { offset, length: Math.min(length, piece.id.length + 2) }),
    };
  };
  const symbols: DocumentSymbol[] = [];
  let table: { opener: Piece; children: DocumentSymbol[] } | undefined;
  for (const piece of pieces.all) {
    if (piece.kind === 'open') table = { opener: piece, children: [] };
    if (piece.kind === 'record' && !format.sections.get(piece.table)?.packing)
      (table?.children ?? symbols).push(symbolOf(piece));
    if (table && (piece.kind === 'close' || piece === pieces.all.at(-1))) {
      const detail = count(doc[table.opener.id].size, 'record');
      symbols.push({
        ...symbolOf(table.opener, piece),
        kind: SymbolKind.Namespace,
        detail,
        children: table.children,
      });
      table = undefined;
    }
  }
  return symbols;
}

const xmlSymbols = (context: Context, { text }: XmlSource): DocumentSymbol[] =>
  tagsIn(text)
    .filter(({ depth, name }) => depth === 1 && name !== '')
    .map((tag) => ({
      name: attributeOf(tag, 'id')?.value.trim() || tag.name,
      detail: (attributeOf(tag, 'type') ?? attributeOf(tag, 'src'))?.value,
      kind: SymbolKind.Object,
      range: rangeOf(context, {
        offset: tag.nameSpan.offset,
        length: tag.end - tag.nameSpan.offset,
      }),
      selectionRange: rangeOf(context, tag.nameSpan),
    }));

/** Tables first, then what is in them, so that the limit never costs a table its fold. */
function jsonFolds({ parsed, lines }: JsonSource, limit: number): FoldingRange[] {
  const { pieces, format } = parsed;
  const folds: FoldingRange[] = [];
  const add = (open: number, close: number, kind?: string): void => {
    const [startLine, endLine] = [lines.positionAt(open).line, lines.positionAt(close).line - 1];
    if (endLine > startLine) folds.push({ startLine, endLine, kind });
  };
  for (const { name, packing } of format.sections.values()) {
    const [opener, closer] = [parsed.find(ROOT, name), parsed.closerOf(name)];
    if (!opener || !closer) continue;
    // Editors can fold this kind as a file opens, which suits packed data.
    add(
      pieces.offsetOf(opener) + opener.valueAt,
      pieces.offsetOf(closer) + closer.valueAt,
      packing && FoldingRangeKind.Imports,
    );
  }
  for (const piece of pieces.all) {
    if (folds.length >= limit) break;
    if (piece.kind !== 'record') continue;
    const start = pieces.offsetOf(piece) + piece.valueAt;
    const source = sourceOf(piece);
    const pairs = format.sections.get(piece.table)?.packing
      ? [[0, source.length - 1]]
      : bracketPairs(source);
    for (const [open, close] of pairs) add(start + open, start + close);
  }
  return folds.slice(0, limit);
}

export const serveOutline: Service = (workspace) => {
  const { connection, client } = workspace;
  const limit = client.capabilities.textDocument?.foldingRange?.rangeLimit ?? MAX_FOLDS;
  connection.onDocumentSymbol(
    workspace.handler((context) =>
      context.source instanceof JsonSource
        ? jsonSymbols(context, context.source)
        : xmlSymbols(context, context.source),
    ),
  );
  connection.onFoldingRanges(
    workspace.handler(({ source }) =>
      source instanceof JsonSource ? jsonFolds(source, limit) : undefined,
    ),
  );
  return { documentSymbolProvider: true, foldingRangeProvider: true };
};
