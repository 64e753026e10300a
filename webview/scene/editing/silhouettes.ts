import {
  AdditiveBlending,
  Box3,
  Color,
  DoubleSide,
  MeshBasicMaterial,
  Vector2,
  Vector3,
  Vector4,
  WebGLRenderTarget,
  type Camera,
  type Material,
} from 'three';
import { memoized } from '../../../src/core/base';
import { screenQuad, type ScreenQuad } from '../../../src/three/effects/screenPass';
import type { Batch } from '../../../src/three/instances/cluster';
import { InstanceField } from '../../../src/three/instances/instanceField';
import type { Model } from '../../../src/three/models/model';
import type { CameraFrame } from '../../../src/three/stage';
import type { Viewport } from '../viewport';

/** Each has one channel of the mask. A later one is drawn over an earlier. */
export const OUTLINE_COLORS = { hovered: '#ffffff', reference: '#4dffd2', selected: '#ffa726' };
export type OutlineKind = keyof typeof OUTLINE_COLORS;
const KINDS = Object.keys(OUTLINE_COLORS) as OutlineKind[];

export interface Silhouette {
  readonly kind: OutlineKind;
  readonly batches: readonly Batch[];
}

const MAX_TRIANGLES = 100_000;
/** In CSS pixels. */
const WIDTH = 2;

const EDGES = {
  vertexShader: /* glsl */ `
    uniform vec4 bounds;
    varying vec2 screenUv;
    void main() {
      gl_Position = vec4(mix(bounds.xy, bounds.zw, uv), 0.0, 1.0);
      screenUv = 0.5 * gl_Position.xy + 0.5;
    }`,
  fragmentShader: /* glsl */ `
    uniform sampler2D mask;
    uniform vec2 width;
    uniform vec3 colors[3];
    varying vec2 screenUv;
    void main() {
      vec3 near = vec3(0.0);
      for (int tap = 0; tap < TAPS; tap++) {
        float angle = 6.28319 * (float(tap) + 0.5) / float(TAPS);
        near += texture(mask, screenUv + width * vec2(cos(angle), sin(angle))).rgb;
      }
      vec3 edge = min(near, 1.0) * (1.0 - texture(mask, screenUv).rgb) * vec3(0.75, 1.0, 1.0);
      gl_FragColor = vec4(edge.b > 0.0 ? colors[2] : edge.g > 0.0 ? colors[1] : colors[0], max(edge.r, max(edge.g, edge.b)));
      #include <colorspace_fragment>
    }`,
};

/** Gives the version of a model that fills one channel. Cut-out foliage keeps its holes. */
function painterOf(channel: number): (model: Model) => Model {
  const plain = new MeshBasicMaterial({
    color: new Color().fromArray(KINDS.map((_, each) => Number(each === channel))),
    blending: AdditiveBlending,
    side: DoubleSide,
  });
  const cutOut = memoized((source: Material): Material => {
    const { map, alphaTest } = source as MeshBasicMaterial;
    const material = Object.assign(plain.clone(), { map, alphaTest });
    material.onBeforeCompile = (shader) => {
      shader.fragmentShader = shader.fragmentShader.replace(
        '#include <opaque_fragment>',
        'gl_FragColor = vec4(diffuse, 1.0);',
      );
    };
    source.addEventListener('dispose', () => material.dispose());
    return material;
  });
  return memoized((model: Model) => ({
    ...model,
    drawDistance: Infinity,
    parts: model.parts.map(({ geometry, material }) => ({
      geometry,
      material: material.alphaTest > 0 ? cutOut(material) : plain,
    })),
  }));
}

/**
 * A line round the shape that things make together, seen through whatever hides them. Only they are
 * drawn again, into a mask, where three.js's `OutlinePass` would draw the whole scene twice.
 */
export class Silhouettes {
  private readonly field = new InstanceField(MAX_TRIANGLES);
  private readonly painters = KINDS.map((_, channel) => painterOf(channel));
  private readonly box = new Box3();
  private readonly mask: WebGLRenderTarget;
  private readonly edges: ScreenQuad;
  private readonly uniforms = { bounds: { value: new Vector4() }, width: { value: new Vector2() } };

  constructor(private readonly viewport: Viewport) {
    const isFine = viewport.quality === 'high';
    this.mask = new WebGLRenderTarget(1, 1, { depthBuffer: false, samples: isFine ? 4 : 0 });
    const colors = KINDS.map((kind) => new Color(OUTLINE_COLORS[kind]));
    this.edges = screenQuad({
      ...EDGES,
      uniforms: { ...this.uniforms, mask: { value: this.mask.texture }, colors: { value: colors } },
      defines: { TAPS: isFine ? 8 : 4 },
      transparent: true,
    });
    viewport.helpers.add(Object.assign(this.edges, { name: 'Outline', renderOrder: 4 }));
  }

  show(silhouettes: readonly Silhouette[]): void {
    const { field, box } = this;
    if (silhouettes.length === 0) field.clear();
    field.clusters.clear();
    silhouettes.forEach(({ kind, batches }, index) => {
      const paint = this.painters[KINDS.indexOf(kind)];
      field.set(
        `${index}`,
        batches.map((batch) => ({ ...batch, model: paint(batch.model) })),
      );
    });
    box.makeEmpty();
    const corner = new Vector3();
    for (const cluster of field.clusters.values())
      for (const at of [0, 3]) box.expandByPoint(corner.fromArray(cluster.box, at));
  }

  /** Call it before each frame. */
  prepare(cameraFrame: CameraFrame): void {
    const { renderer, showsHelpers } = this.viewport;
    const { camera, frustum } = cameraFrame;
    this.edges.visible = showsHelpers && !this.box.isEmpty() && frustum.intersectsBox(this.box);
    if (!this.edges.visible) return;
    const { x, y } = renderer.getDrawingBufferSize(new Vector2());
    this.mask.setSize(x, y);
    this.uniforms.width.value.set(1 / x, 1 / y).multiplyScalar(WIDTH * renderer.getPixelRatio());
    this.fitTo(camera);
    this.field.prepare(cameraFrame);
    renderer.setRenderTarget(this.mask);
    renderer.render(this.field.object, camera);
    renderer.setRenderTarget(null);
  }

  /** Edges are looked for only where the things are, which matters without a graphics card. */
  private fitTo(camera: Camera): void {
    const { bounds, width } = this.uniforms;
    const seen = this.box.clone().applyMatrix4(camera.matrixWorldInverse);
    if (seen.max.z >= 0) return void bounds.value.set(-1, -1, 1, 1);
    const { min, max } = seen.applyMatrix4(camera.projectionMatrix);
    const { x, y } = width.value.clone().multiplyScalar(4);
    bounds.value.set(min.x - x, min.y - y, max.x + x, max.y + y).clampScalar(-1, 1);
  }
}
