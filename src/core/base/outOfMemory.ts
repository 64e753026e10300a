import { InputError, messageOf } from './errors';

/** How V8 and Emscripten say that WebAssembly's memory could not be had, or could not grow. */
const REFUSED = /out of memory|\bOOM\b|(allocate|enlarge|grow)\b.* memory|memory size/i;
/** Rust, and C++ that does not check, stop like this when an allocation fails. */
const TRAPPED = /^(unreachable|memory access out of bounds|Aborted\()/;

export class OutOfMemory extends InputError {}

/** A failure of WebAssembly for lack of memory, in words. Any other error stays as it is. */
export function namedIfOutOfMemory(error: unknown): unknown {
  if (!(error instanceof RangeError || error instanceof WebAssembly.RuntimeError)) return error;
  const cause = messageOf(error).split(/\. |\n/)[0];
  const advice = 'Give the process more memory, as by raising `ulimit -v`, or use a smaller level.';
  if (REFUSED.test(cause)) return new OutOfMemory(`Out of WebAssembly memory. ${advice}`);
  if (cause === 'Array buffer allocation failed')
    return new OutOfMemory(`Out of memory. ${advice}`);
  if (!TRAPPED.test(cause)) return error;
  return new OutOfMemory(`WebAssembly stopped (${cause}), most likely out of memory. ${advice}`);
}
