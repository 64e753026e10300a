// Copies the Draco decoder with which `hillfort export` reads compressed models. It finds its
// WebAssembly beside itself, so it cannot be bundled.
import { cpSync } from 'node:fs';

cpSync('node_modules/draco3dgltf/draco_decoder_gltf_nodejs.js', 'dist/draco/decoder.cjs');
cpSync('node_modules/draco3dgltf/draco_decoder_gltf.wasm', 'dist/draco/draco_decoder_gltf.wasm');
