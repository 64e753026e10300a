import {
  DirectionalLight,
  HemisphereLight,
  Mesh,
  OrthographicCamera,
  Box3,
  Scene,
  SRGBColorSpace,
  Vector3,
  WebGLRenderTarget,
  type WebGLRenderer,
} from 'three';
import type { Model } from './model';

const SIZE = 128;
/** Drawn this many times larger and scaled down, for smooth edges on any graphics card. */
const OVERSAMPLING = 3;
const MARGIN = 1.08;
/** From the front, which is -Z, and a little to the side and above. */
const TO_CAMERA = new Vector3(0.7, 0.5, -1).normalize();

function cameraFor({ parts, sphere }: Model): OrthographicCamera {
  const camera = new OrthographicCamera();
  const reach = sphere.radius || 1;
  camera.position.copy(sphere.center).addScaledVector(TO_CAMERA, 2 * reach);
  camera.lookAt(sphere.center);
  camera.updateMatrixWorld();
  const [seen, corner] = [new Box3(), new Vector3()];
  for (const positions of parts.map(({ geometry }) => geometry.getAttribute('position'))) {
    for (let at = 0; at < positions.count; at++)
      seen.expandByPoint(
        corner.fromBufferAttribute(positions, at).applyMatrix4(camera.matrixWorldInverse),
      );
  }
  const [{ x, y }, size] = [seen.getCenter(new Vector3()), seen.getSize(new Vector3())];
  const half = (MARGIN * Math.max(size.x, size.y)) / 2 || 1;
  Object.assign(camera, {
    left: x - half,
    right: x + half,
    top: y + half,
    bottom: y - half,
    near: reach / 2,
    far: 4 * reach,
  });
  camera.updateProjectionMatrix();
  return camera;
}

/** Rows come out from the bottom up. */
function drawPixels(renderer: WebGLRenderer, model: Model, side: number): ImageData {
  const sun = new DirectionalLight(0xfff4e0, 2.3);
  sun.position.set(-0.2, 1, -0.8);
  const scene = new Scene().add(sun, new HemisphereLight(0xe8f0ff, 0x8a8070, 1.7));
  for (const { geometry, material } of model.parts) scene.add(new Mesh(geometry, material));
  const target = new WebGLRenderTarget(side, side, { colorSpace: SRGBColorSpace });
  const pixels = new ImageData(side, side);
  const alpha = renderer.getClearAlpha();
  try {
    renderer.setRenderTarget(target);
    renderer.setClearAlpha(0);
    renderer.render(scene, cameraFor(model));
    renderer.readRenderTargetPixels(target, 0, 0, side, side, new Uint8Array(pixels.data.buffer));
  } finally {
    renderer.setRenderTarget(null);
    renderer.setClearAlpha(alpha);
    target.dispose();
  }
  return pixels;
}

/** A PNG of a model on a clear ground. It borrows a view's renderer, which has the model already. */
export async function renderThumbnail(renderer: WebGLRenderer, model: Model): Promise<Blob> {
  const picture = await createImageBitmap(drawPixels(renderer, model, SIZE * OVERSAMPLING), {
    resizeWidth: SIZE,
    resizeHeight: SIZE,
    resizeQuality: 'high',
    imageOrientation: 'flipY',
  });
  const canvas = new OffscreenCanvas(SIZE, SIZE);
  canvas.getContext('2d', { willReadFrequently: true })!.drawImage(picture, 0, 0);
  picture.close();
  return canvas.convertToBlob();
}
