import { setTimeout } from 'node:timers/promises';

/** How long to wait for something before calling it a failure. */
export const PATIENCE = Number(process.env.HILLFORT_PATIENCE_MS ?? 60_000);

/** Polls until a check neither throws nor returns something false, and gives its result. */
export async function until(check, timeout = PATIENCE) {
  const deadline = Date.now() + timeout;
  for (;;) {
    try {
      const result = await check();
      if (result) return result;
      throw new Error(`This never came true: ${check}`);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await setTimeout(50);
  }
}
