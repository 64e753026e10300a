import {
  DirectionalLight,
  DoubleSide,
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
import type { Model } from '../../../src/three/models/model';

const SIZE = 128;
/** Drawn this many times larger and scaled down, for smooth edges on any graphics card. */
const OVERSAMPLING = 3;
const MARGIN = 1.08;
/** From the front, which is -Z, and a little to the side and above. */
const FRONT = new Vector3(0.7, 0.5, -1).normalize();
/** The others are for a model that shows little or nothing from the front, as a one-sided wall may. */
const VIEWS = [1, -1].flatMap((y) =>
  [1, -1].flatMap((z) => [1, -1].map((x) => FRONT.clone().multiply({ x, y, z }))),
);
/** How much of the best view's area is enough, for one that comes before it. */
const FAIR_SHARE = 0.4;

/** The direction from a model to the camera: the first of the views that much of it faces. */
export function thumbnailDirection({ parts }: Model): Vector3 {
  const areas = VIEWS.map(() => 0);
  const [a, b, c] = [new Vector3(), new Vector3(), new Vector3()];
  for (const { geometry, material } of parts) {
    const [{ index }, positions] = [geometry, geometry.getAttribute('position')];
    const corner = (target: Vector3, at: number): Vector3 =>
      target.fromBufferAttribute(positions, index ? index.getX(at) : at);
    for (let at = 0; at + 2 < (index ?? positions).count; at += 3) {
      corner(a, at);
      const normal = corner(b, at + 1)
        .sub(a)
        .cross(corner(c, at + 2).sub(a));
      for (let view = 0; view < VIEWS.length; view++) {
        const area = normal.dot(VIEWS[view]);
        if (area > 0 || material.side === DoubleSide) areas[view] += Math.abs(area);
      }
    }
  }
  return VIEWS.find((_, view) => areas[view] >= FAIR_SHARE * Math.max(...areas)) ?? FRONT;
}

function cameraFor({ parts, sphere }: Model, toCamera: Vector3): OrthographicCamera {
  const camera = new OrthographicCamera();
  const reach = sphere.radius || 1;
  camera.position.copy(sphere.center).addScaledVector(toCamera, 2 * reach);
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
  const toCamera = thumbnailDirection(model);
  // Mirrored as the camera is, so that it lights the side that is seen.
  sun.position.set(-0.2, 1, -0.8).multiply(toCamera).divide(FRONT);
  const scene = new Scene().add(sun, new HemisphereLight(0xe8f0ff, 0x8a8070, 1.7));
  for (const { geometry, material } of model.parts) scene.add(new Mesh(geometry, material));
  const target = new WebGLRenderTarget(side, side, { colorSpace: SRGBColorSpace });
  const pixels = new ImageData(side, side);
  const alpha = renderer.getClearAlpha();
  try {
    renderer.setRenderTarget(target);
    renderer.setClearAlpha(0);
    renderer.render(scene, cameraFor(model, toCamera));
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
