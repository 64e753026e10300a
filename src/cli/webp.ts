import { readFile, realpath } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { DecodeWebp } from '../core/io/bakedAssets';

/** The decoder's WebAssembly lies beside the program. */
export const decodeWebp: DecodeWebp = async (bytes) => {
  const { default: decode, init } = await import('@jsquash/webp/decode.js');
  const wasm = await readFile(join(dirname(await realpath(process.argv[1])), 'webp/decoder.wasm'));
  await init({ wasmBinary: new Uint8Array(wasm).buffer, locateFile: () => '' });
  const { width, height, data } = await decode(bytes.slice().buffer);
  return { width, height, data: new Uint8Array(data) };
};
