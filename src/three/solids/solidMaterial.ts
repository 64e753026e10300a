import {
  DoubleSide,
  MeshLambertMaterial,
  RepeatWrapping,
  type Material,
  type Texture,
} from 'three';
import { biasedDepthMaterial, setDepthMaterial } from '../lighting/shadowCasters';

/** The same mapping as `worldUvs`, which an export uses. */
const MAPPING = /* glsl */ `
  #include <begin_vertex>
  mat4 toWorld = modelMatrix * instanceMatrix;
  vec3 facing = normalize(transpose(inverse(mat3(toWorld))) * normal);
  vec3 across = abs(facing.y) > 0.999 ? vec3(1.0, 0.0, 0.0) : normalize(vec3(facing.z, 0.0, -facing.x));
  vec3 worldPoint = (toWorld * vec4(position, 1.0)).xyz;
  facePoint = vec2(dot(worldPoint, across), dot(worldPoint, cross(across, facing)));
  // Faces that the sun does not reach would otherwise all look alike, and a room would have no corners.
  faceShade = 0.9 + 0.1 * facing.y - 0.1 * abs(facing.x);`;

const GRID = /* glsl */ `
  vec2 pixel = fwidth(facePoint);
  vec2 toMetre = abs(fract(facePoint + 0.5) - 0.5);
  vec2 toQuarter = abs(fract(4.0 * facePoint + 0.5) - 0.5) / 4.0;
  vec2 metre = (1.0 - smoothstep(vec2(0.004), 0.008 + pixel, toMetre)) * (1.0 - smoothstep(0.04, 0.3, pixel));
  vec2 quarter = (1.0 - smoothstep(vec2(0.0), 0.003 + pixel, toQuarter)) * (1.0 - smoothstep(0.01, 0.06, pixel));
  float checker = (mod(floor(facePoint.x) + floor(facePoint.y), 2.0) - 0.5) * (1.0 - smoothstep(0.2, 0.8, max(pixel.x, pixel.y)));
  float line = max(0.45 * max(metre.x, metre.y), 0.14 * max(quarter.x, quarter.y));
  diffuseColor.rgb *= faceShade * (1.0 + 0.08 * checker) * (1.0 - line);`;

const TEXTURE = 'diffuseColor.rgb *= faceShade * texture2D(map, facePoint / repeatSize).rgb;';

function mappedInWorld(material: Material, paint: string, repeatSize = 1): Material {
  const varyings = 'varying vec2 facePoint;\nvarying float faceShade;\n';
  material.customProgramCacheKey = () => paint;
  material.onBeforeCompile = (shader) => {
    shader.uniforms.repeatSize = { value: repeatSize };
    shader.vertexShader =
      varyings + shader.vertexShader.replace('#include <begin_vertex>', MAPPING);
    shader.fragmentShader = `${varyings}uniform float repeatSize;\n${shader.fragmentShader
      .replace('#include <map_fragment>', paint)
      .replace(
        '#include <normal_fragment_begin>',
        '#include <normal_fragment_begin>\nnormal = normalize(vNormal);',
      )}`;
  };
  // Its lit faces cast the shadow. With only the far ones, light would leak into a room's corners.
  setDepthMaterial(material, biasedDepthMaterial());
  // From inside a solid, its faces are drawn too, and lit as the outside.
  return Object.assign(material, { side: DoubleSide });
}

/** A colour with a line every metre. */
export const gridMaterial = (color: string): Material =>
  mappedInWorld(new MeshLambertMaterial({ color }), GRID);

/** An image that repeats every `size` metres. */
export function texturedMaterial(image: Texture, size: number): Material {
  const map = Object.assign(image.clone(), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    anisotropy: 4,
  });
  return mappedInWorld(new MeshLambertMaterial({ map }), TEXTURE, size);
}
