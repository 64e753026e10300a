/**
 * Hears how far a long job has come, from 0 to 1, and what it is doing if that has changed. A job
 * gives its result only at its end, so a host cancels one by ending the thread or process it runs in.
 */
export type OnProgress = (share: number, doing?: string) => void;

export const ignoreProgress: OnProgress = () => undefined;

/** For a step that takes a job from one share to another, and counts from 0 to 1 itself. */
export function stepOf(progress: OnProgress, from: number, to: number, doing?: string): OnProgress {
  progress(from, doing);
  return (share, within) => progress(from + share * (to - from), within);
}
