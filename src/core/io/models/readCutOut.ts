import { TextureInfo, type Document } from '@gltf-transform/core';
import { InputError } from '../../base/errors';
import { stemOf } from '../../base/paths';
import { aspectOf, mimeTypeOf } from './images';
import { ModelBuilder } from './modelBuilder';
import type { ModelSource } from './readModel';
import { cutOutGeometry } from './shapes';

/** An image as an upright cut-out, a metre high. */
export async function readCutOut({ path, bytes }: ModelSource): Promise<Document> {
  if (!mimeTypeOf(bytes)) throw new InputError('This is not a PNG, JPEG or WebP image.');
  const [builder, name] = [new ModelBuilder(), stemOf(path)];
  const material = builder
    .material(name)
    .setBaseColorTexture(builder.texture(bytes, name))
    .setAlphaMode('MASK');
  const { CLAMP_TO_EDGE } = TextureInfo.WrapMode;
  material.getBaseColorTextureInfo()!.setWrapS(CLAMP_TO_EDGE).setWrapT(CLAMP_TO_EDGE);
  const geometry = cutOutGeometry({ mode: 'upright', width: aspectOf(bytes), height: 1 });
  return builder.finish(name, [{ ...geometry, material }]);
}
