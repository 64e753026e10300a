import { bundleUrl } from '../../shell/host';

/** Defined by the decoder's script, which is not a module. */
declare const DracoDecoderModule: (settings: { wasmBinary: ArrayBuffer }) => Promise<unknown>;

async function start(): Promise<unknown> {
  const [wasmBinary] = await Promise.all([
    fetch(bundleUrl('draco/draco_decoder.wasm')).then((response) => response.arrayBuffer()),
    new Promise((onload, onerror) => {
      const src = bundleUrl('draco/draco_wasm_wrapper.js');
      document.head.append(
        Object.assign(document.createElement('script'), { src, onload, onerror }),
      );
    }),
  ]);
  return DracoDecoderModule({ wasmBinary });
}

export const dracoDecoder = start();
