import { parentPort, Worker } from 'node:worker_threads';
import { sharedArray, type SecondThread, type SharedJob } from '../core/base';

const [OFFERED, TAKEN, DONE, FAILED] = [0, 1, 2, 3];

interface Offer {
  readonly name: string;
  readonly input: unknown;
  readonly state: Int32Array;
}

/**
 * A thread that runs `script`, from the first job on. Nothing waits for it to start: a job that it
 * has not taken up by its end is withdrawn.
 */
export function secondThread(script: string): SecondThread & { stop(): void } {
  let worker: Worker | undefined;
  return {
    share({ name }, input, own) {
      worker ??= new Worker(script).on('error', () => undefined);
      worker.unref();
      const state = sharedArray(Int32Array, 1);
      worker.postMessage({ name, input, state } satisfies Offer);
      own();
      Atomics.compareExchange(state, 0, OFFERED, DONE);
      Atomics.wait(state, 0, TAKEN);
      if (state[0] === FAILED) throw new Error(`The second thread failed in the job "${name}".`);
    },
    stop: () => void worker?.terminate(),
  };
}

/** What that script calls. */
export function helpWith(jobs: readonly SharedJob<never>[]): void {
  parentPort!.on('message', ({ name, input, state }: Offer) => {
    if (Atomics.compareExchange(state, 0, OFFERED, TAKEN) !== OFFERED) return;
    let outcome = FAILED;
    try {
      jobs.find((job) => job.name === name)!.help(input as never);
      outcome = DONE;
    } finally {
      Atomics.store(state, 0, outcome);
      Atomics.notify(state, 0);
    }
  });
}
