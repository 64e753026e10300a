import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The path of a file that is built with the command line, which may have been started by a link. */
export const besideProgram = (path: string): string =>
  join(dirname(realpathSync(process.argv[1])), path);
