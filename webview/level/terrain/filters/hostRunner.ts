import { textSizeOf } from '../../../../src/core/model/heightfield';
import { applyChange, canApply } from '../../../../src/core/records';
import { runInHost } from '../../plugins/hostJob';
import type { FilterRunner } from './filterSession';

/** For a plug-in's filter, which needs Node. */
export const hostRunner: FilterRunner = {
  async run(level, { id, params, constraint }, _, signal) {
    const change = await runInHost({ kind: 'filter', id, params, constraint }, signal);
    if (!canApply(level, change)) throw new Error('The level changed while the filter ran.');
    const result = applyChange(level, change);
    const { chunks, rest } = textSizeOf(result);
    return { level: result, bytes: chunks + rest };
  },
  dispose() {},
};
