import { availableParallelism } from 'node:os';
import type { SecondThread } from '../core/base';
import { secondThread } from '../node/secondThread';
import { besideProgram } from './besideProgram';

/** For erosion and generators, on a machine with a core to spare. It does not hold the process up. */
export const terrainThread = (): SecondThread | undefined =>
  availableParallelism() > 1 ? secondThread(besideProgram('terrain.js')) : undefined;
