import type { Span } from '../base/text';
import type { Change, RecordRef } from './change';
import type { Path } from './json';

/** A record, or a key or value inside it. */
export interface Location extends RecordRef {
  readonly path?: Path;
  /** The key is meant, not its value. */
  readonly onKey?: boolean;
}

export interface Problem {
  readonly severity: 'error' | 'warning';
  /** `syntax`, `schema`, `format` or the id of a rule. */
  readonly code: string;
  readonly message: string;
  readonly at?: Location;
  /** For a problem in text that makes up no record. */
  readonly span?: Span;
  readonly fix?: Change;
}
