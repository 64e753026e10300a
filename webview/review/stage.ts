import type { ReadonlySignal } from '@preact/signals';
import type { Comparison, DiffEntry } from '../../src/core/review/diff';
import type { Change, Doc, Json, RecordFormat } from '../../src/core/records';
import type { Layout } from '../shell/layout';
import type { Store } from '../shell/store';

/** Some differences to draw. In a conflict, `after` is ours and `before` is theirs. */
export interface Highlight<D extends Doc> {
  readonly comparison: Comparison<D>;
  readonly entries: readonly DiffEntry[];
  /** The version that the view itself shows. */
  readonly shown: 'before' | 'after';
  readonly isConflict?: boolean;
}

/** What reviewing needs of an editor, be it of levels or of node graphs. */
export interface Stage<D extends Doc> {
  readonly format: RecordFormat<D>;
  readonly store: Store<D>;
  readonly layout: Layout;
  /** It must be JSON. */
  readonly camera: ReadonlySignal<unknown>;
  setCamera(camera: Json): void;
  commit(change: Change): boolean;
  flyTo(highlight: Highlight<D>): void;
}
