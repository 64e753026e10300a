import type { Catalog } from '../../model/catalog/catalog';
import type { Definition, DefinitionKind } from '../../model/catalog/definition';
import { foldName } from '../../base/paths';

/** The definitions of a kind that have every word of a query in their name or tags. */
export function searchLibrary(catalog: Catalog, kind: DefinitionKind, query = ''): Definition[] {
  const words = foldName(query).split(/[\s,]+/);
  return catalog.definitions.filter((definition) => {
    const text = foldName([definition.name, ...definition.tags].join(' '));
    return definition.kind === kind && words.every((word) => text.includes(word));
  });
}
