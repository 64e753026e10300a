import { levelFormat, type Level } from '../../model/level/level';
import type { Doc } from '../../records/change';
import { alignIds } from './alignIds';
import { contestDeletions } from './deletions';
import { contestLinks } from './graphLinks';
import { mergeGraphWide } from './graphWide';
import { mergeHierarchy } from './hierarchy';
import type { FileKind } from './links';
import { Merge } from './merge';
import { mergeDoodads } from './mergeDoodads';
import { mergeRecords } from './mergeRecords';
import { mergeTerrain } from './mergeTerrain';
import { contestNewErrors } from './newErrors';
import type { Three } from './sides';

const levelSteps = [mergeTerrain, mergeDoodads, mergeHierarchy, mergeGraphWide, contestLinks];

/** Takes a merge through all its steps, up to `finish`. */
export function runMerge(kind: FileKind, versions: Three<Doc>): Merge {
  const merge = alignIds(new Merge(kind, versions));
  mergeRecords(merge);
  if (kind.format === levelFormat) for (const step of levelSteps) step(merge as Merge<Level>);
  contestDeletions(merge);
  contestNewErrors(merge);
  return merge;
}

/** Merges two versions of a document. Where they conflict it holds ours, and a record in `conflicts`. */
export const mergeDocs = <D extends Doc>(kind: FileKind, versions: Three<D>): D =>
  runMerge(kind, versions).finish() as D;
