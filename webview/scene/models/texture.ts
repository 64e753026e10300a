import { RepeatWrapping, SRGBColorSpace, Texture } from 'three';
import type { Files } from '../../../src/core/base';

/** With v running down the image, as in glTF. `undefined` if the file is absent or is no image. */
export async function loadTexture(
  files: Files,
  path: string | undefined,
): Promise<Texture | undefined> {
  const bytes = path === undefined ? undefined : await files.read(path);
  const image =
    bytes &&
    (await createImageBitmap(new Blob([bytes as BlobPart]), { premultiplyAlpha: 'none' }).catch(
      () => undefined,
    ));
  return (
    image &&
    Object.assign(new Texture(image), {
      colorSpace: SRGBColorSpace,
      wrapS: RepeatWrapping,
      wrapT: RepeatWrapping,
      flipY: false,
      needsUpdate: true,
    })
  );
}
