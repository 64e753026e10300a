import { InputError } from '../base/errors';
import { heightmapImporter } from '../io/heightmaps/heightmapImporter';
import type { Importer, Source } from '../io/importing/importer';
import { unrealJsonImporter, unrealT3dImporter } from '../io/unreal/unrealImporters';

export const importers = [
  heightmapImporter,
  unrealT3dImporter,
  unrealJsonImporter,
] as readonly unknown[] as readonly Importer[];

export function importerFor(source: Source): Importer {
  if (source.bytes.length === 0) throw new InputError('The file is empty.');
  const importer = importers.find(({ accepts }) => accepts(source));
  if (importer) return importer;
  throw new InputError(
    `This cannot be imported. Expected ${importers.map(({ expects }) => expects).join(', or ')}.`,
  );
}
