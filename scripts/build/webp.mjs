// Copies the WebAssembly with which `hillfort bake --assets` decodes WebP textures.
import { cpSync } from 'node:fs';

export const copied = ['node_modules/@jsquash/webp/codec/dec/webp_dec.wasm'];

cpSync(copied[0], 'dist/webp/decoder.wasm');
