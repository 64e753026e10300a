/**
 * Gives a way to find the nearest of a node and its ancestors that passes a test. It remembers its
 * answers, so asking about every node costs one test each, however deep the tree.
 */
export function ancestorFinder<T>(
  parentOf: (node: T) => T | undefined,
  test: (node: T) => boolean,
): (node: T | undefined) => T | undefined {
  const answers = new Map<T, T | undefined>();
  return (node) => {
    const passed: T[] = [];
    for (; node !== undefined && !answers.has(node); node = parentOf(node)) {
      if (test(node)) {
        answers.set(node, node);
        break;
      }
      passed.push(node);
    }
    const found = node === undefined ? undefined : answers.get(node);
    for (const each of passed) answers.set(each, found);
    return found;
  };
}
