import { inTextOrder, type TextEdit } from '../base/text';

/** From 1,000 ranges up, VS Code makes one huge range of an edit, and takes many seconds over it. */
const MAX_RANGES = 900;

/**
 * Splits edits into batches of equal size that VS Code takes quickly. They run from the end of the
 * text to its start, so that no batch moves the places of those after it.
 */
export function inBatches(edits: readonly TextEdit[]): TextEdit[][] {
  const sorted = inTextOrder(edits);
  const count = Math.ceil(sorted.length / MAX_RANGES);
  const startOf = (batch: number): number => Math.floor((batch * sorted.length) / count);
  return Array.from({ length: count }, (_, batch) =>
    sorted.slice(startOf(batch), startOf(batch + 1)),
  ).reverse();
}

/** Whether an edit has enough ranges to be one of several batches, so that more may follow at once. */
export const mayBeBatch = (ranges: readonly unknown[]): boolean => ranges.length >= MAX_RANGES / 2;
