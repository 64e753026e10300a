/** Remembers a result for as long as its immutable argument lives. */
export function memoized<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const results = new WeakMap<K, V>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined && !results.has(key)) results.set(key, (result = compute(key)));
    return result!;
  };
}

/**
 * The same, for a result that is cheaper to update than to make. `advance` gets the last result for
 * an argument of the same lineage, if there was one. What it returns must not depend on which that is.
 */
export function incremental<K extends object, V>(
  lineageOf: (key: K) => object,
  advance: (key: K, last: V | undefined) => V,
): (key: K) => V {
  const latest = new WeakMap<object, V>();
  return memoized((key) => {
    const lineage = lineageOf(key);
    const result = advance(key, latest.get(lineage));
    latest.set(lineage, result);
    return result;
  });
}
