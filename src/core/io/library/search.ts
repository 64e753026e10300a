import type { Catalog } from '../../model/catalog/catalog';
import type { Definition, DefinitionKind } from '../../model/catalog/definition';
import { foldName } from '../../base/paths';

/** Tests whether something has every word of a query in its name or tags. */
export function wordsTest(
  query: string,
): (named: { name: string; tags: readonly string[] }) => boolean {
  const words = foldName(query).split(/[\s,]+/);
  return ({ name, tags }) => {
    const text = foldName([name, ...tags].join(' '));
    return words.every((word) => text.includes(word));
  };
}

export function searchLibrary(catalog: Catalog, kind: DefinitionKind, query = ''): Definition[] {
  const hasWords = wordsTest(query);
  return catalog.definitions.filter((each) => each.kind === kind && hasWords(each));
}
