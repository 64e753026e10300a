import type { OnProgress } from '../../../base/progress';
import { seededRandom } from '../../../base/random';
import { sharedArray, type SecondThread, type SharedJob } from '../../../base/secondThread';
import type { Raster } from '../../../model/heightfield/raster';
import { dropletOn, REACH, type Droplet } from './droplets';

export interface Rain extends Droplet {
  readonly drops: number;
  readonly seed: number;
  /** How many drops of this seed have fallen before. */
  readonly earlier: number;
}

const DROPS_PER_REPORT = 1024;
/** On a smaller terrain, most drops would have to wait for the other thread's. */
const SMALLEST_SHARED_SIDE = 4 * REACH;

/** Says where each drop starts, in the order of their numbers. */
class Cloud {
  x = 0;
  z = 0;
  private readonly random: () => number;

  constructor(
    private readonly terrain: Raster,
    { seed, earlier }: Rain,
  ) {
    this.random = seededRandom(seed, 2 * earlier);
  }

  next(): void {
    this.x = this.random() * (this.terrain.width - 1);
    this.z = this.random() * (this.terrain.depth - 1);
  }
}

interface SharedRain {
  readonly terrain: Raster<Float64Array>;
  readonly rain: Rain;
  readonly turns: Int32Array;
}

/** Places in `turns`, each on a cache line of its own. A thread's count is its last drop's number plus 1. */
const [NEXT, FIRST_COUNT, SECOND_COUNT, SLEEPERS, TURNS_LENGTH] = [0, 32, 64, 96, 128];
/** A drop takes microseconds, which is less than going to sleep does. */
const SPINS = 4000;

function waitForCount(turns: Int32Array, at: number, count: number): void {
  for (let spin = 0, seen; (seen = Atomics.load(turns, at)) < count; spin++) {
    if (spin < SPINS) continue;
    Atomics.add(turns, SLEEPERS, 1);
    Atomics.wait(turns, at, seen);
    Atomics.sub(turns, SLEEPERS, 1);
  }
}

/**
 * One thread's part. Drops that cannot touch the same sample give the same bits in any order, so a
 * drop waits only if the earlier one that the other thread has in hand started near it.
 */
function takeTurns(
  { terrain, rain, turns }: SharedRain,
  [own, other]: readonly [number, number],
  progress?: OnProgress,
): void {
  const [cloud, fall] = [new Cloud(terrain, rain), dropletOn(terrain, rain)];
  let [drawn, theirCount, theirX, theirZ] = [0, 0, 0, 0];
  for (let drop, done = 0; (drop = Atomics.add(turns, NEXT, 1)) < rain.drops; drawn++) {
    // Those in between went to the other thread, which has finished all but the last.
    while (drawn < drop) {
      cloud.next();
      theirCount = ++drawn;
      theirX = cloud.x;
      theirZ = cloud.z;
    }
    cloud.next();
    const isNear = (cloud.x - theirX) ** 2 + (cloud.z - theirZ) ** 2 < (2 * REACH) ** 2;
    if (isNear) waitForCount(turns, other, theirCount);
    fall(cloud.x, cloud.z);
    Atomics.store(turns, own, drop + 1);
    if (Atomics.load(turns, SLEEPERS) > 0) Atomics.notify(turns, own);
    if (++done % DROPS_PER_REPORT === 0) progress?.(drop / rain.drops);
  }
}

export const rainJob: SharedJob<SharedRain> = {
  name: 'rain',
  help: (shared) => takeTurns(shared, [SECOND_COUNT, FIRST_COUNT]),
};

/** The heights after the rain, which are the same with a second thread and without. */
export function rainOn(
  { values, width, depth }: Raster<Float64Array>,
  rain: Rain,
  progress?: OnProgress,
  secondThread?: SecondThread,
): Float64Array {
  if (secondThread && Math.sqrt(width * depth) >= SMALLEST_SHARED_SIDE) {
    const terrain = { width, depth, values: sharedArray(Float64Array, values.length) };
    terrain.values.set(values);
    const shared = { terrain, rain, turns: sharedArray(Int32Array, TURNS_LENGTH) };
    secondThread.share(rainJob, shared, () =>
      takeTurns(shared, [FIRST_COUNT, SECOND_COUNT], progress),
    );
    return terrain.values;
  }
  const terrain = { width, depth, values: values.slice() };
  const [cloud, fall] = [new Cloud(terrain, rain), dropletOn(terrain, rain)];
  for (let drop = 0; drop < rain.drops; drop++) {
    cloud.next();
    fall(cloud.x, cloud.z);
    if (drop % DROPS_PER_REPORT === 0) progress?.(drop / rain.drops);
  }
  return terrain.values;
}
