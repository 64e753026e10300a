import {
  Color,
  DoubleSide,
  MeshLambertMaterial,
  MeshPhongMaterial,
  Vector2,
  type IUniform,
  type Material,
  type Texture,
} from 'three';
import { lyingOnGround, NOISE, withInset } from './shading';

export interface WaterUniforms {
  readonly depthMap: IUniform<Texture | null>;
  readonly gridSize: IUniform<Vector2>;
  readonly gridOrigin: IUniform<Vector2>;
  readonly gridSpacing: IUniform<number>;
  readonly seaLevel: IUniform<number>;
  readonly skyTop: IUniform<Color>;
  readonly skyHorizon: IUniform<Color>;
  /** The camera's far plane, before which the sea must have faded into the haze. */
  readonly farthest: IUniform<number>;
  readonly seconds: IUniform<number>;
}

/** A sea level that no water has. */
export const NO_SEA = -1e9;

export const createWaterUniforms = (): WaterUniforms => ({
  depthMap: { value: null },
  gridSize: { value: new Vector2() },
  gridOrigin: { value: new Vector2() },
  gridSpacing: { value: 1 },
  seaLevel: { value: NO_SEA },
  skyTop: { value: new Color() },
  skyHorizon: { value: new Color() },
  farthest: { value: 1 },
  seconds: { value: 0 },
});

const DEPTH_OVER_TERRAIN = /* glsl */ `
  uniform sampler2D depthMap;
  uniform vec2 gridSize, gridOrigin;
  uniform float gridSpacing, seaLevel;
  const float OPEN_SEA = 24.0;

  float waterDepth() {
    vec2 place = (worldPoint.xz - gridOrigin) / gridSpacing, onGrid = clamp(place, vec2(0), gridSize - 1.0);
    float depth = texture(depthMap, (onGrid + 0.5) / gridSize).r;
    if (abs(worldPoint.y - seaLevel) > 0.02) return depth;

    // Beyond the terrain there is no bed to see, so the sea is at its deepest.
    if (place != onGrid) return OPEN_SEA;
    // Deep water gets there along a rounded line, which hides the square. Shallows keep their shape.
    vec2 centre = (gridSize - 1.0) / 2.0, toBorder = centre - abs(place - centre);
    float radius = min(centre.x, centre.y);
    float outwards = length(max(abs(place - centre) - (centre - radius), 0.0)) / radius;
    float offshore = smoothstep(0.76, 1.02, outwards);
    float atBorder = 1.0 - smoothstep(0.0, 0.06 * radius, min(toBorder.x, toBorder.y));
    float share = max(offshore * smoothstep(1.0, 3.0, depth), atBorder * smoothstep(0.0, 1.0, depth));
    return min(depth + OPEN_SEA * share * share, OPEN_SEA);
  }

  // Over two samples, since the slope within a cell jumps at its edges.
  float smoothBedSlope() {
    vec2 uv = ((worldPoint.xz - gridOrigin) / gridSpacing + 0.5) / gridSize;
    vec3 apart = vec3(1.0 / gridSize, 0.0);
    return length(vec2(
      textureLod(depthMap, uv + apart.xz, 0.0).r - textureLod(depthMap, uv - apart.xz, 0.0).r,
      textureLod(depthMap, uv + apart.zy, 0.0).r - textureLod(depthMap, uv - apart.zy, 0.0).r)) / (2.0 * gridSpacing);
  }`;

const DEPTH_OVER_FLOOR = /* glsl */ `
  varying float edgeInset;
  float waterDepth() { return 3.0 * (1.0 - exp(-0.3 * edgeInset)); }
  float smoothBedSlope() { return 0.9; }`;

const COMMON = /* glsl */ `
  uniform vec3 skyTop, skyHorizon;
  uniform float farthest, seconds;
  varying vec3 worldPoint;
  ${NOISE}

  // Ripples fade out before they get smaller than a pixel, where they would only sparkle.
  vec2 ripple(float size, vec2 across, float pixel) {
    mat2 turn = mat2(across.x, -across.y, across.y, across.x);
    vec2 point = turn * worldPoint.xz * vec2(1.0, 0.55) / size + seconds * 0.35 / sqrt(size);
    return slopedNoise(point).yz * turn * (1.0 - smoothstep(0.12, 0.5, pixel / size));
  }`;

/** Foam along the waterline, and waves that run up to it and leave lace behind. */
const SURF = /* glsl */ `
  float surf(float depth, float pixel) {
    float slope = max(smoothBedSlope(), 0.03), toShore = depth / slope;
    float beach = 1.0 - smoothstep(0.3, 0.8, slope), swell = slopedNoise(worldPoint.xz * 0.23).x;
    float wave = fract(toShore / 2.4 + 0.16 * seconds + 1.3 * swell);
    float crest = smoothstep(0.0, 0.05 + 0.4 * pixel, wave) * pow(1.0 - wave, 2.5);
    float edge = 1.0 - smoothstep(0.0, mix(0.35, 0.9, beach) + 1.5 * pixel, toShore * (0.6 + 0.8 * swell));
    float amount = max(edge, beach * crest * (1.0 - smoothstep(1.5, 5.5, toShore)));
    amount *= 1.0 - smoothstep(0.7, 1.4, depth);

    vec3 drift = slopedNoise(worldPoint.xz * 1.9 + 0.25 * seconds);
    float lace = abs(2.0 * slopedNoise(worldPoint.xz * 3.7 + 0.5 * drift.yz).x - 1.0);
    lace = 0.75 * lace + 0.25 * slopedNoise(worldPoint.zx * 13.0).x;
    float sharp = smoothstep(0.0, 0.22, amount * 0.95 - lace);
    return mix(0.9 * sharp, 0.8 * amount * amount, smoothstep(0.04, 0.3, pixel));
  }`;

const SURFACE = /* glsl */ `
  float depth = waterDepth();
  vec2 depthStep = vec2(dFdx(depth), dFdy(depth));
  vec2 pixelSize = vec2(length(dFdx(worldPoint.xz)), length(dFdy(worldPoint.xz)));
  float pixel = max(pixelSize.x, pixelSize.y);
  if (depth <= 0.0) discard;

  vec2 tilt = 0.06 * ripple(2.3, vec2(0.8, 0.6), pixel);
  #ifdef FINE
    tilt += 0.06 * ripple(0.6, vec2(0.96, -0.28), pixel) + 0.035 * ripple(11.0, vec2(0.6, 0.8), pixel);
  #endif
  vec3 up = normalize(vec3(tilt.x, 1.0, tilt.y));

  // By the distance to the shore, so that the line is as wide on a beach as under a cliff.
  float bedSlope = max(length(depthStep / pixelSize), 0.02), toShore = depth / bedSlope;
  float foam = 0.0;
  #ifdef FINE
  if (depth < 1.4) foam = surf(depth, pixel);
  #else
  if (depth < 0.9) {
    float froth = slopedNoise(worldPoint.xz * 0.8 + 0.2 * seconds).x;
    float ragged = toShore * (0.7 + 0.9 * froth), width = 0.3 + 1.3 * pixel;
    float beach = 1.0 - smoothstep(0.15, 0.5, bedSlope);
    float wave = abs(ragged - width * (3.2 + 0.6 * sin(seconds)));
    foam = (0.45 - 0.35 * froth + 0.4 * beach) * (1.0 - smoothstep(0.3 * width, width, ragged));
    foam += 0.22 * beach * (1.0 - smoothstep(0.0, 0.5 * width, wave));
    foam *= 1.0 - smoothstep(0.2, 0.9, depth);
  }
  #endif

  vec3 tint = mix(vec3(0.07, 0.42, 0.46), vec3(0.012, 0.19, 0.37), 1.0 - exp(-depth / 1.3));
  tint = mix(tint, vec3(0.006, 0.085, 0.22), smoothstep(2.0, 16.0, depth));
  diffuseColor.rgb = mix(tint * (1.0 + 1.6 * (tilt.x + tilt.y)), vec3(0.9), foam);
  // Only shallows fade out. A step in deep water is no shore, and would show as a dotted line.
  float afloat = max(smoothstep(0.0, 0.5 * pixel + 0.04, toShore), smoothstep(1.5, 3.0, depth));
  diffuseColor.a = max(1.0 - 0.6 * exp(-depth / 1.1), foam) * afloat;`;

const REFLECTION = /* glsl */ `
  vec3 sightLine = normalize(worldPoint - cameraPosition);
  float grazing = pow(1.0 - abs(dot(sightLine, up)), 4.0);
  vec3 sky = mix(skyTop, skyHorizon, pow(1.0 - abs(reflect(sightLine, up).y), 4.0));
  outgoingLight = mix(outgoingLight, sky, (0.04 + 0.6 * grazing) * (1.0 - foam));
  #include <opaque_fragment>`;

const HAZE = /* glsl */ `
  #include <fog_fragment>
  gl_FragColor.rgb = mix(gl_FragColor.rgb, fogColor, smoothstep(0.6, 0.98, vFogDepth / farthest));`;

/** For the water's underside, and its cut face at the terrain's border. */
export const waterBodyMaterial = (): Material =>
  new MeshLambertMaterial({
    color: '#2479a6',
    transparent: true,
    opacity: 0.85,
    depthWrite: false,
  });

/** Over terrain it reads its depth from a texture, and over the bare floor from the attribute `inset`. */
export function waterMaterial(
  uniforms: WaterUniforms,
  over: 'terrain' | 'floor',
  isFine: boolean,
): Material {
  const material = new MeshPhongMaterial({
    specular: '#8c8c8c',
    shininess: 260,
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
  });
  material.defines = isFine ? { FINE: '' } : {};
  material.customProgramCacheKey = () => `water over ${over}`;
  material.onBeforeCompile = (shader) => {
    const depth = over === 'terrain' ? DEPTH_OVER_TERRAIN : DEPTH_OVER_FLOOR;
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = lyingOnGround(shader.vertexShader);
    if (over === 'floor') shader.vertexShader = withInset(shader.vertexShader);
    shader.fragmentShader = shader.fragmentShader
      .replace('void main() {', `${COMMON}${depth}${isFine ? SURF : ''}\nvoid main() {`)
      .replace('#include <color_fragment>', SURFACE)
      .replace('#include <normal_fragment_maps>', 'normal = mat3(viewMatrix) * up;')
      .replace('#include <opaque_fragment>', REFLECTION)
      .replace('#include <fog_fragment>', HAZE);
  };
  return material;
}
