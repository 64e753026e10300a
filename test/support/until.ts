import { setTimeout } from 'node:timers/promises';

/** Polls until a check neither throws nor returns something false, and gives its result. */
export async function until(check, timeout = 60_000) {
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
