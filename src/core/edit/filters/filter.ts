import type { Static, TObject } from '@sinclair/typebox';
import type { Level } from '../../model/level/level';
import type { Catalog } from '../../model/catalog/catalog';
import type { Files } from '../../base/files';
import type { OnProgress } from '../../base/progress';
import type { SecondThread } from '../../base/secondThread';
import type { Constraint } from '../../model/terrain/constraint';

export interface FilterContext {
  readonly constraint: Constraint;
  readonly catalog: Catalog;
  /** The project's files, by paths relative to its root. */
  readonly files: Files;
  readonly progress: OnProgress;
  /** It makes some filters faster, and never changes a result. */
  readonly secondThread?: SecondThread;
}

export type FilterParams = Readonly<Record<string, unknown>>;

/** A result that would be too large a file, with parameters that would fit. */
export interface Oversize<Params = FilterParams> {
  readonly bytes: number;
  readonly offer: string;
  readonly params: Params;
}

/** An operation on a whole level. Its form and its command-line flags are made from `params`. */
export interface Filter<Params extends TObject = TObject> {
  readonly id: string;
  readonly title: string;
  readonly description: string;
  readonly params: Params;
  /** It also works in a level without terrain. */
  readonly withoutTerrain?: boolean;
  /** It changes the whole level, so the constraint does not apply. */
  readonly unconstrained?: boolean;
  /** It takes the level as it is stored, and a view has its host run it. */
  readonly isPlugin?: boolean;
  /** First values for its form, where the level suggests better ones than the defaults. */
  suggest?(level: Level, catalog: Catalog): Partial<Static<Params>>;
  /** A quick estimate, before running, of whether the level's text would pass `limit` bytes. */
  oversize?(
    level: Level,
    params: Static<Params>,
    limit: number,
  ): Oversize<Static<Params>> | undefined;
  /** The same level, parameters and constraint must give the same result. Throws an `InputError`. */
  run(level: Level, params: Static<Params>, context: FilterContext): Level | Promise<Level>;
}

export const defineFilter = <Params extends TObject>(filter: Filter<Params>): Filter =>
  filter as unknown as Filter;
