import type { TSchema } from '@sinclair/typebox';
import type { CompletionItemKind } from 'vscode-languageserver';
import { ICON_NAMES } from '../core/model/components';
import type { Span } from '../core/base';

/** A completion. It inserts `text`, `placeholder` and `after`, and leaves the cursor on the second. */
export interface Offer {
  readonly label: string;
  readonly kind: CompletionItemKind;
  readonly detail?: string;
  readonly text: string;
  readonly placeholder?: string;
  readonly after?: string;
}

export interface Offers {
  /** What they replace. */
  readonly span: Span;
  /** Whether that begins with a quote, which the editor then matches too. */
  readonly isQuoted?: boolean;
  readonly offers: readonly Offer[];
}

/** The values that a schema itself names. */
export function listedValues(schema: TSchema | undefined): unknown[] {
  if (schema?.type === 'boolean') return [true, false];
  if (schema?.widget === 'icon') return [...ICON_NAMES];
  return (
    schema?.enum ?? (schema?.default === undefined || schema.default === '' ? [] : [schema.default])
  );
}

/** The word around an offset in a text that starts at `origin`. */
export function wordAround(text: string, offset: number, origin = 0): Span {
  const at = offset - origin;
  const before = /[\w.:-]*$/
    .exec(text.slice(Math.max(0, at - 80), at))![0]
    .replace(/^.*:/, '').length;
  return {
    offset: offset - before,
    length: before + /^[\w.-]*/.exec(text.slice(at, at + 80))![0].length,
  };
}
