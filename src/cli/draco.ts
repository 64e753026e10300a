import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';

/** The decoder lies beside the program. */
export const loadDraco = async (): Promise<unknown> =>
  createRequire(realpathSync(process.argv[1]))('./draco/decoder.cjs')();
