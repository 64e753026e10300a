import {
  BoxGeometry,
  BufferGeometry,
  ConeGeometry,
  Float32BufferAttribute,
  Matrix4,
  Mesh,
  ShaderMaterial,
  Vector3,
  type Color,
} from 'three';
import { matrixOf, type Transform, type Vec3 } from '../../../src/core/base';
import type { Viewport } from '../../scene/viewport';

/** The side of a node's box, in metres. */
export const NODE_SIZE = 0.7;
/** From afar, a marker is drawn at this share of its size plus this many pixels, so it never vanishes. */
const [FAR_SHARE, FAR_PIXELS] = [0.8, 3];

export const BOX = new BoxGeometry(NODE_SIZE, NODE_SIZE, NODE_SIZE).toNonIndexed();
/** It points along +Y. */
export const ARROWHEAD = new ConeGeometry(0.5 * NODE_SIZE, 1.7 * NODE_SIZE, 8).toNonIndexed();

export interface Marker {
  readonly shape: BufferGeometry;
  readonly transform: Transform;
  readonly color: Color;
}

const viewHeight = { value: 1 };

/** `rim` makes it that many pixels larger, and dark, to lie behind the marker as its outline. */
const markerMaterial = (rim: number): ShaderMaterial =>
  new ShaderMaterial({
    uniforms: { viewHeight, rim: { value: rim } },
    vertexColors: true,
    transparent: true,
    depthTest: false,
    vertexShader: /* glsl */ `
      uniform float viewHeight, rim;
      attribute vec3 offset;
      varying vec3 shade;
      void main() {
        float away = (projectionMatrix * viewMatrix * vec4(position, 1.0)).w;
        float pixel = 2.0 * away / (projectionMatrix[1][1] * viewHeight);
        float growth = max(1.0, ${FAR_SHARE} + pixel * ${(FAR_PIXELS / NODE_SIZE).toFixed(2)});
        vec3 point = position + offset * (growth + rim * pixel / ${NODE_SIZE.toFixed(2)});
        shade = rim > 0.0 ? color * 0.03 : color;
        gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
      }`,
    fragmentShader: /* glsl */ `
      varying vec3 shade;
      void main() {
        gl_FragColor = vec4(shade, 1.0);
        #include <colorspace_fragment>
      }`,
  });

const materials = [markerMaterial(2), markerMaterial(0)];
const LIGHT = new Vector3(0.35, 0.85, 0.4).normalize();

/** Tells the markers how large a pixel is. */
export function fitMarkersTo(viewport: Viewport): void {
  viewport.beforeDraw(() => (viewHeight.value = viewport.canvas.clientHeight));
}

/** The size of a pixel at a point, in metres. */
export function pixelSizeAt({ rig: { camera }, canvas }: Viewport, point: Vec3): number {
  const depth = -new Vector3(...point).applyMatrix4(camera.matrixWorldInverse).z;
  const away = 'isOrthographicCamera' in camera ? 1 : depth;
  return (2 * away) / (camera.projectionMatrix.elements[5] * canvas.clientHeight);
}

/** How many times its size a marker is drawn, where a pixel has this size. */
export const growthAt = (pixel: number): number =>
  Math.max(1, FAR_SHARE + (pixel * FAR_PIXELS) / NODE_SIZE);

/** Boxes and arrowheads with dark outlines, drawn over everything. */
export function markerMeshes(markers: readonly Marker[], renderOrder: number): Mesh[] {
  const [centres, offsets, colors]: number[][] = [[], [], []];
  const [vector, matrix] = [new Vector3(), new Matrix4()];
  for (const { shape, transform, color } of markers) {
    matrix.fromArray(matrixOf({ ...transform, position: [0, 0, 0] }));
    const { position, normal } = shape.attributes;
    for (let at = 0; at < position.count; at++) {
      const lit = vector.fromBufferAttribute(normal, at).transformDirection(matrix).dot(LIGHT);
      const shade = 0.62 + 0.44 * lit;
      vector.fromBufferAttribute(position, at).applyMatrix4(matrix);
      centres.push(...transform.position);
      offsets.push(vector.x, vector.y, vector.z);
      colors.push(color.r * shade, color.g * shade, color.b * shade);
    }
  }
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(centres, 3))
    .setAttribute('offset', new Float32BufferAttribute(offsets, 3))
    .setAttribute('color', new Float32BufferAttribute(colors, 3));
  return materials.map((material, layer) =>
    Object.assign(new Mesh(geometry, material), {
      frustumCulled: false,
      renderOrder: renderOrder + layer,
    }),
  );
}
