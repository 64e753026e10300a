import type { Catalog } from '../../model/catalog/catalog';
import type { Definition, DefinitionKind } from '../../model/catalog/definition';

/** The definitions of a kind that have every word of a query in their name or tags. */
export function searchLibrary(catalog: Catalog, kind: DefinitionKind, query = ''): Definition[] {
  const words = query.toLowerCase().split(/[\s,]+/);
  return catalog.definitions.filter((definition) => {
    const text = [definition.name, ...definition.tags].join(' ').toLowerCase();
    return definition.kind === kind && words.every((word) => text.includes(word));
  });
}
