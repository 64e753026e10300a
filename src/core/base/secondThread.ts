/** Work that two threads do at once. Each takes the next piece that is left, so one may do it all. */
export interface SharedJob<Input> {
  /** By which the second thread finds its own copy of the code. */
  readonly name: string;
  /** The input is cloned for the second thread, apart from arrays in shared memory. */
  help(input: Input): void;
}

/** A host that has threads and shared memory offers one. A view has neither. */
export interface SecondThread {
  /** Runs `own` while the second thread helps with the job, and returns once both have finished. */
  share<Input>(job: SharedJob<Input>, input: Input, own: () => void): void;
}

type ArrayType<T> = { new (buffer: SharedArrayBuffer): T; readonly BYTES_PER_ELEMENT: number };

export const sharedArray = <T>(type: ArrayType<T>, length: number): T =>
  new type(new SharedArrayBuffer(length * type.BYTES_PER_ELEMENT));
