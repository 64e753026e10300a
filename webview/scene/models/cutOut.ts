import {
  BufferGeometry,
  ClampToEdgeWrapping,
  Float32BufferAttribute,
  MeshLambertMaterial,
} from 'three';
import { InputError, type Files } from '../../../src/core/base';
import { imageQuads, type CutOut } from '../../../src/core/io/library';
import type { ModelPart } from './model';
import { loadTexture } from './texture';

/** Both sides are faces of their own with upward normals, so that they are lit as the ground is. */
export function cutOutGeometry(part: CutOut): BufferGeometry {
  const { corners, uvs } = imageQuads(part);
  const front = [...corners.keys()];
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(corners.flat(), 3))
    .setAttribute(
      'normal',
      new Float32BufferAttribute(
        corners.flatMap(() => [0, 1, 0]),
        3,
      ),
    )
    .setAttribute('uv', new Float32BufferAttribute(uvs.flat(), 2))
    .setIndex([...front, ...front.toReversed()]);
}

/** An image as an upright cut-out, a metre high. */
export async function loadCutOut(files: Files, src: string): Promise<ModelPart[]> {
  const map = await loadTexture(files, src);
  if (!map) throw new InputError('There is no such file, or it is not a PNG, JPEG or WebP image.');
  map.wrapS = map.wrapT = ClampToEdgeWrapping;
  const geometry = cutOutGeometry({ mode: 'upright', width: map.width / map.height, height: 1 });
  return [{ geometry, material: new MeshLambertMaterial({ map, alphaTest: 0.5 }) }];
}
