import { baseName, confinedTo, extensionOf, folderOf, InputError, placedIn } from '../core/base';
import { corePath, disk, writeAtomically } from '../node/disk';
import { printable, warnAbout } from './print';
import { sizeOf } from './sources';

/** Converts an FBX file to a `.glb`. Its textures are looked for in its own folder. */
export async function importModel(source: string, output: string): Promise<void> {
  if (extensionOf(output) !== '.glb')
    throw new InputError('An FBX becomes a model, so the name must end in .glb.', { file: output });
  const { convertFbx } = await import('../core/io/fbx/convertFbx');
  const path = corePath(source);
  const warnings: string[] = [];
  const glb = await convertFbx(confinedTo(folderOf(path), disk), baseName(path), (message) =>
    warnings.push(message),
  ).catch((error: unknown) => {
    throw placedIn(source, error);
  });
  warnAbout(source, warnings);
  await writeAtomically(output, glb);
  console.log(printable(`Converted ${source} to ${output} (${sizeOf(glb)})`));
}
