import { readFile } from 'node:fs/promises';
import type { DecodeWebp } from '../core/io/bakedAssets';
import { besideProgram } from './besideProgram';

/** The decoder's WebAssembly lies beside the program. */
export const decodeWebp: DecodeWebp = async (bytes) => {
  const { default: decode, init } = await import('@jsquash/webp/decode.js');
  const wasm = await readFile(besideProgram('webp/decoder.wasm'));
  await init({ wasmBinary: new Uint8Array(wasm).buffer, locateFile: () => '' });
  const { width, height, data } = await decode(bytes.slice().buffer);
  return { width, height, data: new Uint8Array(data) };
};
