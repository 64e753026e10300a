import type { Json } from '../records/json';

/** Another version of a view's document. */
export interface OtherVersion {
  /** UTF-8. */
  readonly text: Uint8Array;
  /** Whether it is the older of the two. */
  readonly isOlder: boolean;
  /** Such as "HEAD". Absent if the version is shown in a view of its own, beside this one. */
  readonly label?: string;
}

/** What two views that stand side by side keep the same. */
export interface SharedSight {
  readonly camera?: Json;
  /** The key of the change that is chosen in the list. */
  readonly chosen?: string;
}

export interface ReviewHostMethods {
  /** Asks the user for a revision, unless one is given. The host answers with `compare`. */
  chooseRevision(revision?: string): void;
  showTextDiff(): void;
  shareSight(sight: SharedSight): void;
  /** Saves the file and, if Git is waiting for that, marks it as resolved. */
  finishMerge(): void;
}

export interface ReviewViewMethods {
  compare(other: OtherVersion): void;
  /** A Change to the version beside this one, from `encodeChange`. */
  otherChanged(change: string): void;
  sightShared(sight: SharedSight): void;
  showConflicts(): void;
}
