import { findNodeAtLocation, parseTree, type Node } from 'jsonc-parser';
import { memoized } from '../base/memo';
import type { Span } from '../base/text';
import type { Doc } from './change';
import type { ParsedText } from './parsedText';
import { sourceOf, type Piece } from './pieces';
import type { Location } from './problem';

/** The syntax tree of a record's value. Look-ups come in runs on one record, which is parsed once. */
const treeOf = memoized((piece: Piece): Node | undefined =>
  piece.kind === 'record' ? parseTree(sourceOf(piece)) : undefined,
);

/** The token at a location or, where that is not written, the nearest key around it. */
export function locate(
  parsed: ParsedText<Doc>,
  { table, id, path = [], onKey }: Location,
): Span | undefined {
  const piece = parsed.find(table, id);
  if (!piece) return undefined;
  const start = parsed.pieces.offsetOf(piece);
  const tree = treeOf(piece);
  for (let depth = path.length; tree && depth >= 0; depth--) {
    const node = findNodeAtLocation(tree, path.slice(0, depth));
    if (!node) continue;
    const wantsKey = onKey || depth < path.length || node.type === 'object';
    if (depth === 0 && (wantsKey || node.children || node.length > 80)) break;
    const token = wantsKey && node.parent?.type === 'property' ? node.parent.children![0] : node;
    return { offset: start + piece.valueAt + token.offset, length: token.length };
  }
  return { offset: start + piece.keyAt, length: JSON.stringify(id).length };
}
