/** A drag previews many times and then commits or cancels, so that it is one undo step. */
export type Phase = 'preview' | 'commit' | 'cancel';

export interface Editable<T> {
  /** For screen readers and tooltips. */
  readonly label: string;
  /** `undefined` where several things are edited together and disagree. */
  readonly value: T | undefined;
  onEdit(value: T, phase: Phase): void;
}
