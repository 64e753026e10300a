import { Color, MeshDepthMaterial, Vector3, type Material } from 'three';
import { setDepthMaterial } from './shadowCasters';

/** GLSL: the colour of the clear sky in a direction. */
export const SKY_COLOR = /* glsl */ `
  uniform vec3 skyTop, skyHorizon;
  vec3 skyColor(vec3 ray) { return mix(skyTop, skyHorizon, pow(1.0 - clamp(ray.y, 0.0, 1.0), 6.0)); }`;

/** A thumbnail has no fog, and should not show the sky of whichever level was open. */
const SKY_LIGHT = /* glsl */ `
  #ifdef USE_FOG
    vec3 mirrored = mix(reflect(-geometryViewDir, geometryNormal), geometryNormal, pow4(material.roughness));
    mirrored = normalize(mirrored * mat3(viewMatrix));
    float blur = 0.03 + 1.4 * pow2(material.roughness);
    vec3 above = mix(skyColor(mirrored), mix(skyTop, skyHorizon, 0.35), min(2.0 * blur, 1.0));
    // A rough surface sees the whole sky at once, which the ambient light stands for.
    radiance = mix(mix(groundGlow, above, smoothstep(-blur, blur, mirrored.y)), radiance, pow2(material.roughness));
  #endif
  #include <lights_fragment_maps>`;

/** Gusts run over the land as waves. A small plant flutters quickly, and a tree leans slowly. */
const SWAY = /* glsl */ `
  #include <begin_vertex>
  #ifdef USE_INSTANCING
    vec2 root = instanceMatrix[3].xz;
    float along = dot(root, vec2(0.8, 0.6)), own = dot(root, vec2(12.9, 7.3));
    float gust = 0.5 + 0.5 * sin(1.1 * seconds - 0.22 * along + 1.5 * sin(0.13 * root.y - 0.09 * root.x));
    float beat = seconds * (0.9 + 2.2 / sqrt(plantHeight)) + own;
    vec2 lean = vec2(0.8, 0.6) * gust * (0.7 + 0.4 * sin(beat)) + vec2(-0.15, 0.2) * sin(1.3 * beat);
    float rise = max(position.y, 0.0) / plantHeight;
    vec3 push = vec3(lean.x, 0.0, lean.y) * mat3(instanceMatrix) / length(instanceMatrix[1].xyz);
    transformed += push * wind * 0.13 * sqrt(plantHeight) * rise * rise;
  #endif`;

/** Thin blades let the light through, so they are lit more as the ground is than by their own faces. */
const SOFT_NORMAL = /* glsl */ `
  #include <beginnormal_vertex>
  objectNormal.y += 1.2 * (1.0 - smoothstep(0.7, 1.4, plantHeight));`;

/** The sky and the wind of a level, and the materials that answer to them. */
export class Weather {
  readonly uniforms = {
    skyTop: { value: new Color() },
    skyHorizon: { value: new Color() },
    /** The light that comes up from the lit ground. */
    groundGlow: { value: new Color() },
    sunColor: { value: new Color() },
    toSun: { value: new Vector3() },
    wind: { value: 0 },
    seconds: { value: 0 },
  };

  /** Has a material with metal and roughness mirror the sky. */
  reflectedIn<M extends Material>(material: M): M {
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, this.uniforms);
      shader.fragmentShader = shader.fragmentShader
        .replace('void main() {', `${SKY_COLOR}\nuniform vec3 groundGlow;\nvoid main() {`)
        .replace('#include <lights_fragment_maps>', SKY_LIGHT);
    };
    return material;
  }

  /** A copy of a material whose instances, and their shadows, sway. `height` is the plant's. */
  swaying(material: Material, height: number): Material {
    const [copy, depth] = [material.clone(), new MeshDepthMaterial()];
    for (const [each, source] of [
      [copy, material],
      [depth, new MeshDepthMaterial()],
    ]) {
      each.customProgramCacheKey = () => `swaying ${source.customProgramCacheKey()}`;
      each.onBeforeCompile = (shader, renderer) => {
        source.onBeforeCompile(shader, renderer);
        Object.assign(shader.uniforms, this.uniforms, { plantHeight: { value: height } });
        shader.vertexShader = shader.vertexShader
          .replace('void main() {', 'uniform float wind, seconds, plantHeight;\nvoid main() {')
          .replace('#include <beginnormal_vertex>', SOFT_NORMAL)
          .replace('#include <begin_vertex>', SWAY);
      };
    }
    setDepthMaterial(copy, depth);
    return copy;
  }
}
