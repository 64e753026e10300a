import { levelFormat } from '../level/level';
import { generatorFormat, scriptFormat } from '../nodes/nodeDoc';
import type { RecordFormat } from '../../records/format';

/** Every kind of record file. Each is named `*.NAME.json`. */
export const recordFormats: readonly RecordFormat[] = [levelFormat, scriptFormat, generatorFormat];

export const suffixOf = ({ name }: RecordFormat): string => `.${name}.json`;

export const formatOfFile = (path: string): RecordFormat | undefined =>
  recordFormats.find((format) => path.toLowerCase().endsWith(suffixOf(format)));
