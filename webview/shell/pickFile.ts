import { messageOf } from '../../src/core/base';
import { host } from './host';
import { log } from './log';

/** Asks for a file of the project. A refusal, as of a file outside it, is logged and gives none. */
export const pickFile = (
  title: string,
  extensions: readonly string[],
): Promise<string | undefined> =>
  host.call('pickFile', title, extensions).catch((error) => void log('error', messageOf(error)));
