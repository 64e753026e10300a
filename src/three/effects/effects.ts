import {
  CustomToneMapping,
  DepthTexture,
  NoToneMapping,
  ShaderChunk,
  SRGBColorSpace,
  Vector2,
  WebGLRenderTarget,
  type Camera,
  type Fog,
  type Object3D,
  type WebGLRenderer,
} from 'three';
import { disposeMesh } from '../models/model';
import { AmbientOcclusion } from './ambientOcclusion';
import { asOneFrame, screenQuad } from './screenPass';

// Khronos's neutral curve keeps a designer's colours and rolls off highlights. It also takes off the
// sheen that it expects on every surface, which would crush matte shadows, so most is added first.
ShaderChunk.tonemapping_pars_fragment = ShaderChunk.tonemapping_pars_fragment.replace(
  'vec3 CustomToneMapping( vec3 color ) { return color; }',
  /* glsl */ `
    vec3 CustomToneMapping(vec3 color) {
      float least = clamp(min(color.r, min(color.g, color.b)), 0.0, 0.04);
      return NeutralToneMapping(1.03 * color + 0.8 * (0.4 * sqrt(least) - least));
    }`,
);

const COPY = /* glsl */ `
  uniform sampler2D picture;
  varying vec2 screenUv;
  void main() { gl_FragColor = texture(picture, screenUv); }`;

/** Draws a scene to the canvas with smooth edges, tone mapping and ambient occlusion. */
export class Effects {
  /**
   * three.js treats an XR target as it does the canvas: each material maps its own tones and writes
   * sRGB. So fog, blending and the editor's colours come out as they do without effects.
   */
  private readonly target = Object.assign(
    new WebGLRenderTarget(1, 1, {
      samples: 4,
      depthTexture: new DepthTexture(1, 1),
      colorSpace: SRGBColorSpace,
      internalFormat: 'RGBA8',
    }),
    { isXRRenderTarget: true },
  );
  private readonly copy = screenQuad({
    fragmentShader: COPY,
    uniforms: { picture: { value: this.target.texture } },
  });
  private readonly occlusion: AmbientOcclusion;

  constructor(fog: Fog) {
    this.occlusion = new AmbientOcclusion(fog);
  }

  /** A tone mapping that the renderer has of its own is kept. */
  render(renderer: WebGLRenderer, scene: Object3D, camera: Camera): void {
    const { toneMapping } = renderer;
    const { x, y } = renderer.getDrawingBufferSize(new Vector2());
    this.target.setSize(x, y);
    asOneFrame(renderer, () => {
      if (toneMapping === NoToneMapping) renderer.toneMapping = CustomToneMapping;
      scene.add(this.occlusion.object);
      renderer.setRenderTarget(this.target);
      try {
        renderer.render(scene, camera);
      } finally {
        renderer.setRenderTarget(null);
        scene.remove(this.occlusion.object);
        renderer.toneMapping = toneMapping;
      }
      renderer.render(this.copy, camera);
    });
  }

  dispose(): void {
    for (const part of [this.target, this.occlusion]) part.dispose();
    disposeMesh(this.copy);
  }
}
