export function concatenated<T extends Uint8Array | Uint32Array | Float32Array>(
  Packed: new (length: number) => T,
  arrays: readonly ArrayLike<number>[],
): T {
  const all = new Packed(arrays.reduce((sum, { length }) => sum + length, 0));
  arrays.reduce((at, array) => (all.set(array, at), at + array.length), 0);
  return all;
}
