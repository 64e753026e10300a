import { InputError } from '../base/errors';
import { heightmapImporter } from '../io/heightmaps/heightmapImporter';
import type { Importer, Source } from '../io/importing/importer';
import { unrealJsonImporter, unrealT3dImporter } from './unrealImporters';
import { registryList, type Registry } from '../base/registry';

export const importers = registryList('importers', ({ id }) => id, [
  heightmapImporter,
  unrealT3dImporter,
  unrealJsonImporter,
] as readonly unknown[] as readonly Importer[]);

export function importerFor(registry: Registry, source: Source): Importer {
  if (source.bytes.length === 0) throw new InputError('The file is empty.');
  const known = [...importers(registry).values()];
  // A plug-in's is chosen by the file's name, where a built-in would guess from its content.
  const named = known.filter(({ extensions }) => extensions);
  const importer = [...named, ...known].find(({ accepts }) => accepts(source));
  if (importer) return importer;
  throw new InputError(
    `This cannot be imported. Expected ${known.map(({ expects }) => expects).join(', or ')}.`,
  );
}
