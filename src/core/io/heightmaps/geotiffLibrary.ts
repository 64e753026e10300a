// Loaded on first use. Naming the parts here lets the bundler leave out geotiff's HTTP client and workers.
export { fromArrayBuffer, getDecoder, writeArrayBuffer } from 'geotiff';
