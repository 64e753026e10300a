import {
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  type ShaderMaterialParameters,
  type WebGLRenderer,
} from 'three';

const vertexShader = /* glsl */ `
  varying vec2 screenUv;
  void main() {
    screenUv = uv;
    gl_Position = vec4(position.xy, 0.0, 1.0);
  }`;

export type ScreenQuad = Mesh<PlaneGeometry, ShaderMaterial>;

/** A mesh that covers the picture, whatever the camera. Its shader gets `screenUv`. */
export function screenQuad(parameters: ShaderMaterialParameters): ScreenQuad {
  const flat = { vertexShader, depthTest: false, depthWrite: false };
  const quad = new Mesh(new PlaneGeometry(2, 2), new ShaderMaterial({ ...flat, ...parameters }));
  return Object.assign(quad, { frustumCulled: false });
}

/** Has `renderer.info` add up all the passes that `draw` makes, where it would keep only the last. */
export function asOneFrame({ info }: WebGLRenderer, draw: () => void): void {
  if (!info.autoReset) return draw();
  info.reset();
  info.autoReset = false;
  try {
    draw();
  } finally {
    info.autoReset = true;
  }
}
