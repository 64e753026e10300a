import { inFile } from '../../base/errors';
import { presets, type Preset } from '../exporting/axes';
import type { Checksum } from './crc32';
import { hashDependencies, sha256 } from './hashes';
import { levelSections } from './levelSections';
import { navigationSections } from './navigationSections';
import { section, texts } from './section';
import { withCollision, type BakeSources } from './withCollision';
import { writeBaked } from './writeBaked';

export { readSources } from '../exporting/sources';

/** The bytes of a level's baked file. The same sources give the same bytes. */
export async function bake(
  given: BakeSources,
  preset: Preset,
  checksum?: Checksum,
): Promise<Uint8Array> {
  const sources = given.collisionModels ? given : await withCollision(given, { warn() {} });
  const axes = presets[preset];
  const [levelHash, dependencyHash] = await Promise.all([
    sha256(sources.bytes),
    hashDependencies(sources.dependencies),
  ]);
  const sections = [
    section('sources', '', { path: texts([...sources.dependencies.keys()]) }),
    ...levelSections(sources, axes),
    ...(await navigationSections(sources)),
    ...(sources.assetSections ?? []),
  ];
  return inFile(sources.file, () =>
    writeBaked({ axes, levelHash, dependencyHash, sections }, checksum),
  );
}
