// Manifold with its WebAssembly inside, so that it needs no file beside it, in Node, a view or a game's bundle.
import start from 'manifold-3d';
import wasmBinary from 'manifold-3d/manifold.wasm';

export default () => start({ wasmBinary, locateFile: (name) => name });
