// Usage: runLevelJob.js JOB LEAST FILE. Prints the most bytes that a job on FILE has in use, beyond
// what stays from the same job on LEAST. It needs the flags that bench/growth.ts gives it.
import { setImmediate } from 'node:timers/promises';
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { JOBS, type Job } from './levelJobs';
import { collectGarbage } from './measure';

const [job, least, file] = process.argv.slice(2);
await JOBS[job as Job](least);
// Buffers, and what weak references hold, outlast the turn and the collection that free them.
for (let round = 0; round < 3; round++) {
  await setImmediate();
  collectGarbage();
}
const { used_heap_size, external_memory } = getHeapStatistics();

const profiler = new GCProfiler();
profiler.start();
await JOBS[job as Job](file);
const inUse = profiler
  .stop()
  .statistics.map(
    ({ afterGC: { heapStatistics: heap } }) => heap.usedHeapSize + heap.externalMemory,
  );
console.log(Math.max(...inUse) - used_heap_size - external_memory);
