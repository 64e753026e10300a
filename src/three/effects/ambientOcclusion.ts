import {
  CustomBlending,
  Group,
  Matrix4,
  OneFactor,
  RedFormat,
  SrcColorFactor,
  Vector2,
  WebGLRenderTarget,
  ZeroFactor,
  type Camera,
  type Fog,
  type Texture,
  type WebGLRenderer,
} from 'three';
import { disposeMesh } from '../models/model';
import { screenQuad } from './screenPass';

/** Both passes work at half the picture's size, on cells of two by two pixels. */
const COMMON = /* glsl */ `
  uniform highp sampler2D depthMap;
  uniform mat4 unproject;
  uniform vec2 size;
  float depthAt(ivec2 pixel) { return texelFetch(depthMap, clamp(pixel, ivec2(0), ivec2(size) - 1), 0).r; }
  vec3 pointAt(ivec2 pixel, float depth) {
    vec4 point = unproject * vec4(2.0 * vec3((vec2(pixel) + 0.5) / size, depth) - 1.0, 1.0);
    return point.xyz / point.w;
  }
  vec3 pointAt(ivec2 pixel) { return pointAt(pixel, depthAt(pixel)); }
  // From the neighbour on the same surface, which at an edge is the nearer in depth.
  vec3 stepAlong(ivec2 axis, ivec2 pixel, vec3 here) {
    vec3 on = pointAt(pixel + axis) - here, back = here - pointAt(pixel - axis);
    return abs(on.z) < abs(back.z) && all(lessThan(pixel + axis, ivec2(size))) || any(lessThan(pixel, axis)) ? on : back;
  }`;

const MEASURE = /* glsl */ `
  ${COMMON}
  uniform vec2 fog;
  const int TAPS = 12;
  void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy), pixel = 2 * cell;
    float depth = depthAt(pixel);
    gl_FragColor = vec4(1.0);
    if (depth >= 0.99999) return;
    vec3 here = pointAt(pixel, depth);
    vec3 normal = normalize(cross(stepAlong(ivec2(1, 0), pixel, here), stepAlong(ivec2(0, 1), pixel, here)));
    float pixelSize = distance(here, pointAt(pixel + ivec2(1, 0), depth));
    // About a metre, but always a share of the picture that can be seen and sampled.
    float radius = clamp(1.0 / pixelSize, 0.022 * size.y, 0.14 * size.y), reach = radius * pixelSize;

    // Each of four by four cells looks in other directions, and the blur joins them.
    float turn = float((cell.x & 3) * 4 + (cell.y & 3)) / 16.0, hidden = 0.0;
    for (int tap = 0; tap < TAPS; tap++) {
      float angle = 2.39996 * float(tap) + 6.28319 * fract(turn * 7.0);
      float away = 1.5 + radius * (float(tap) + turn) / float(TAPS);
      vec3 to = pointAt(pixel + ivec2(away * vec2(cos(angle), sin(angle)))) - here;
      float gap = length(to);
      hidden += max(dot(to, normal) / gap - 0.15, 0.0) * (1.0 - smoothstep(0.7 * reach, 2.0 * reach, gap));
    }
    // It fades into the fog, and where the depth buffer is too coarse to give a normal.
    float coarseness = distance(here, pointAt(pixel, depth - 1.2e-7)) / pixelSize;
    float strength = exp(max(-here.z - fog.x, 0.0) * fog.y) * (1.0 - smoothstep(0.1, 0.4, coarseness));
    gl_FragColor = vec4(1.0 - strength * min(1.55 * hidden / float(TAPS), 0.55));
  }`;

const BLUR = /* glsl */ `
  ${COMMON}
  uniform sampler2D measured;
  void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy), last = textureSize(measured, 0) - 1;
    float depth = depthAt(2 * cell);
    vec3 here = pointAt(2 * cell, depth);
    float tolerance = 40.0 * distance(here, pointAt(2 * cell + ivec2(1, 0), depth));
    vec2 sum = vec2(0.0);
    for (int tap = 0; tap < 16; tap++) {
      ivec2 other = clamp(cell + ivec2(tap & 3, tap >> 2) - 2, ivec2(0), last);
      float weight = 1.0 - smoothstep(0.5 * tolerance, tolerance, abs(pointAt(2 * other).z - here.z));
      sum += weight * vec2(texelFetch(measured, other, 0).r, 1.0);
    }
    gl_FragColor = vec4(sum.x / sum.y);
  }`;

const SHADE = /* glsl */ `
  uniform sampler2D blurred;
  varying vec2 screenUv;
  void main() { gl_FragColor = vec4(vec3(texture(blurred, screenUv).r), 1.0); }`;

const NOTHING = new Group();
const greyTarget = (): WebGLRenderTarget =>
  new WebGLRenderTarget(1, 1, { format: RedFormat, depthBuffer: false });

/**
 * Darkens corners and what lies under things, from the depth that is already drawn, so the scene is
 * not drawn again. Put `object` in a scene that is drawn to a target with that depth texture. It
 * comes after all that is opaque, so water, glass and the editor's lines stay clean.
 */
export class AmbientOcclusion {
  readonly object = Object.assign(new Group(), { renderOrder: -1000 });
  private readonly targets = [greyTarget(), greyTarget()];
  private readonly uniforms = {
    depthMap: { value: null as Texture | null },
    unproject: { value: new Matrix4() },
    size: { value: new Vector2() },
    fog: { value: new Vector2() },
    measured: { value: this.targets[0].texture },
    blurred: { value: this.targets[1].texture },
  };
  private readonly passes = [MEASURE, BLUR].map((fragmentShader) =>
    screenQuad({ fragmentShader, uniforms: this.uniforms }),
  );
  private readonly shade = screenQuad({
    fragmentShader: SHADE,
    uniforms: this.uniforms,
    transparent: true,
    blending: CustomBlending,
    blendSrc: ZeroFactor,
    blendDst: SrcColorFactor,
    blendSrcAlpha: ZeroFactor,
    blendDstAlpha: OneFactor,
  });

  constructor(private readonly fog: Fog) {
    this.object.add(this.shade);
    this.shade.onBeforeRender = (renderer, _scene, camera) => this.measure(renderer, camera);
  }

  dispose(): void {
    for (const quad of [...this.passes, this.shade]) disposeMesh(quad);
    for (const target of this.targets) target.dispose();
  }

  private measure(renderer: WebGLRenderer, camera: Camera): void {
    const { uniforms, fog } = this;
    const [picture, { autoClear }] = [renderer.getRenderTarget()!, renderer];
    uniforms.depthMap.value = picture.depthTexture;
    uniforms.unproject.value.copy(camera.projectionMatrixInverse);
    uniforms.size.value.set(picture.width, picture.height);
    uniforms.fog.value.set(fog.near, fog.far);
    renderer.autoClear = false;
    // The end of a render is what resolves the samples of the depth so far into its texture.
    renderer.render(NOTHING, camera);
    this.targets.forEach((target, pass) => {
      target.setSize(Math.ceil(picture.width / 2), Math.ceil(picture.height / 2));
      renderer.setRenderTarget(target);
      renderer.render(this.passes[pass], camera);
    });
    renderer.setRenderTarget(picture);
    renderer.autoClear = autoClear;
  }
}
