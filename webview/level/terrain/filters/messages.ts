import type { FilterParams } from '../../../../src/core/edit/filters';
import type { Catalog } from '../../../../src/core/model/catalog';
import type { FolderEntry } from '../../../../src/core/base';
import type { Constraint } from '../../../../src/core/model/terrain';

export interface FilterJob {
  readonly id: string;
  readonly params: FilterParams;
  readonly constraint: Constraint;
  readonly catalog: Catalog;
}

export interface WorkerMethods {
  /** `update` leads from the level of the last run to this one's. Both are encoded Changes. */
  run(update: string, job: FilterJob): { change: string; bytes: number };
}

export interface PageMethods {
  progress(share: number): void;
  read(path: string): Uint8Array | undefined;
  list(path: string): readonly FolderEntry[];
}
