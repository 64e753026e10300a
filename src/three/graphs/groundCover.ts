import { MeshPhongMaterial, type Material } from 'three';
import { lyingOnGround, NOISE, withInset } from '../water/shading';

/** A material for `shapeGeometry`. `surface` is GLSL that may set `diffuseColor` and `shine`. */
function groundCover(name: string, surface: string): Material {
  const material = new MeshPhongMaterial({
    specular: '#555555',
    shininess: 120,
    transparent: true,
    depthWrite: false,
  });
  material.customProgramCacheKey = () => name;
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = withInset(lyingOnGround(shader.vertexShader));
    shader.fragmentShader = shader.fragmentShader
      .replace(
        'void main() {',
        `varying vec3 worldPoint;\nvarying float edgeInset;\n${NOISE}\nvoid main() {`,
      )
      .replace('#include <color_fragment>', `float shine = 0.0;\n${surface}`)
      .replace('#include <specularmap_fragment>', 'float specularStrength = shine;');
  };
  return material;
}

export const swampMaterial = groundCover(
  'swamp',
  /* glsl */ `
    float patches = 0.6 * slopedNoise(worldPoint.xz / 2.6).x + 0.4 * slopedNoise(worldPoint.zx / 0.9).x;
    shine = smoothstep(0.46, 0.52, patches * smoothstep(0.0, 1.5, edgeInset));
    vec3 mud = mix(vec3(0.105, 0.115, 0.03), vec3(0.06, 0.048, 0.022), smoothstep(0.2, 0.48, patches));
    diffuseColor = vec4(mix(mud, vec3(0.03, 0.065, 0.05), shine), 0.95 * smoothstep(0.0, 0.5, edgeInset));`,
);

/** A road where there is no terrain to paint. */
export const floorRoadMaterial = groundCover(
  'road',
  /* glsl */ `
    vec3 dirt = vec3(0.3, 0.21, 0.11) * (0.85 + 0.3 * slopedNoise(worldPoint.xz * 1.3).x);
    diffuseColor = vec4(dirt, smoothstep(0.0, 0.25, edgeInset));`,
);
