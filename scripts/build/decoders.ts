// Copies the Draco decoder, which a view fetches when it first meets a model that needs it.
import { cpSync } from 'node:fs';

for (const file of ['draco_wasm_wrapper.js', 'draco_decoder.wasm'])
  cpSync(`node_modules/three/examples/jsm/libs/draco/gltf/${file}`, `dist/webview/draco/${file}`);
