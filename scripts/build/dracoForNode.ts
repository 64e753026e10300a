// Copies the Draco decoder with which `hillfort export` reads compressed models. It finds its
// WebAssembly beside itself, so it cannot be bundled.
import { cpSync } from 'node:fs';

const script = 'node_modules/draco3dgltf/draco_decoder_gltf_nodejs.js';
const wasm = 'node_modules/draco3dgltf/draco_decoder_gltf.wasm';
export const copied = [script, wasm];

cpSync(script, 'dist/draco/decoder.cjs');
cpSync(wasm, 'dist/draco/draco_decoder_gltf.wasm');
