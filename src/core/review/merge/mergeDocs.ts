import { levelFormat, type Level } from '../../model/level/level';
import type { Doc } from '../../records/change';
import { contestDeletions } from './deletions';
import { contestHierarchy } from './hierarchy';
import type { FileKind } from './links';
import { Merge } from './merge';
import { mergeDoodads } from './mergeDoodads';
import { mergeRecords } from './mergeRecords';
import { mergeTerrain } from './mergeTerrain';
import type { Three } from './sides';

const levelSteps = [mergeTerrain, mergeDoodads, contestHierarchy];

/** Merges two versions of a document. Where they conflict it holds ours, and a record in `conflicts`. */
export function mergeDocs<D extends Doc>(kind: FileKind, versions: Three<D>): D {
  const merge = new Merge<Doc>(kind, versions);
  mergeRecords(merge);
  if (kind.format === levelFormat) for (const step of levelSteps) step(merge as Merge<Level>);
  contestDeletions(merge);
  return merge.finish() as D;
}
