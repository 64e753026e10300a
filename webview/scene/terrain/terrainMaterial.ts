import {
  MeshDepthMaterial,
  MeshLambertMaterial,
  Vector2,
  Vector4,
  FrontSide,
  type Material,
  type Texture,
  type IUniform,
} from 'three';

export interface TerrainUniforms {
  readonly heightMap: IUniform<Texture | null>;
  readonly groundNormals: IUniform<Texture | null>;
  readonly gridSize: IUniform<Vector2>;
  readonly gridOrigin: IUniform<Vector2>;
  readonly gridSpacing: IUniform<number>;
  /** The brush's x, z, radius and hardness. A negative radius hides it. */
  readonly brush: IUniform<Vector4>;
}

export const createTerrainUniforms = (): TerrainUniforms => ({
  heightMap: { value: null },
  groundNormals: { value: null },
  gridSize: { value: new Vector2() },
  gridOrigin: { value: new Vector2() },
  gridSpacing: { value: 1 },
  brush: { value: new Vector4(0, 0, -1, 0) },
});

const COMMON = /* glsl */ `
  uniform sampler2D heightMap, groundNormals;
  uniform vec2 gridSize, gridOrigin;
  uniform float gridSpacing;
  varying vec3 groundPoint;
  varying vec2 groundUv;
  vec3 groundNormal(vec2 uv) { return normalize(texture(groundNormals, uv).xyz * 255.0 - 128.0); }
`;

const PLACE_VERTEX = /* glsl */ `
  vec2 place = min(placement.xy + position.xz * placement.z, gridSize - 1.0);
  groundUv = (place + 0.5) / gridSize;
  groundPoint.xz = gridOrigin + place * gridSpacing;
  groundPoint.y = texelFetch(heightMap, ivec2(place), 0).r;
  bool onBorder = min(place.x, place.y) == 0.0 || any(equal(place, gridSize - 1.0));
  if (!onBorder) groundPoint.y += position.y * placement.z * gridSpacing * SKIRT;
`;

const SURFACE = /* glsl */ `
  uniform vec4 brush;

  float hash(vec2 cell) { return fract(sin(dot(cell, vec2(41.31, 289.17))) * 15731.74); }
  float mottle(vec2 point) {
    vec2 cell = floor(point), within = smoothstep(0.0, 1.0, fract(point));
    return mix(
      mix(hash(cell), hash(cell + vec2(1, 0)), within.x),
      mix(hash(cell + vec2(0, 1)), hash(cell + vec2(1, 1)), within.x), within.y);
  }
  vec3 bareGround(vec3 up) {
    float patches = 0.65 * mottle(groundPoint.xz / 19.0) + 0.35 * mottle(groundPoint.xz / 3.1);
    vec3 grass = mix(vec3(0.11, 0.23, 0.05), vec3(0.22, 0.32, 0.07), patches);
    vec3 rock = mix(vec3(0.19, 0.17, 0.15), vec3(0.29, 0.26, 0.22), patches);
    return mix(rock, grass, smoothstep(0.72, 0.84, up.y + 0.08 * (patches - 0.5)));
  }
  float brushCursor() {
    float away = distance(groundPoint.xz, brush.xy), line = 1.5 * fwidth(away);
    if (brush.z < 0.0 || away > brush.z + line) return 0.0;
    float edge = 1.0 - smoothstep(0.0, line, abs(away - brush.z));
    float core = 1.0 - smoothstep(0.0, line, abs(away - brush.z * brush.w));
    return max(edge, 0.5 * core) + 0.18 * (1.0 - smoothstep(brush.w * 0.999, 1.0, away / brush.z));
  }
`;

function displaced<M extends Material>(
  material: M,
  uniforms: TerrainUniforms,
  skirt: string,
  shade: (source: string) => string,
): M {
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = shader.vertexShader
      .replace(
        'void main() {',
        `#define SKIRT ${skirt}\nattribute vec3 placement;\n${COMMON}\nvoid main() {\n${PLACE_VERTEX}`,
      )
      .replace('#include <beginnormal_vertex>', 'vec3 objectNormal = groundNormal(groundUv);')
      .replace('#include <begin_vertex>', 'vec3 transformed = groundPoint;');
    shader.fragmentShader = shade(shader.fragmentShader);
  };
  return material;
}

/** Lit by the normal map, so that distant ground keeps its detail though it has few triangles. */
export const terrainMaterial = (uniforms: TerrainUniforms): Material =>
  displaced(new MeshLambertMaterial({ shadowSide: FrontSide }), uniforms, '2.0', (source) =>
    source
      .replace('void main() {', `${COMMON}${SURFACE}\nvoid main() {`)
      .replace(
        '#include <color_fragment>',
        'vec3 up = groundNormal(groundUv); diffuseColor.rgb = bareGround(up);',
      )
      .replace('#include <normal_fragment_maps>', 'normal = mat3(viewMatrix) * up;')
      .replace(
        '#include <dithering_fragment>',
        'gl_FragColor.rgb = mix(gl_FragColor.rgb, vec3(0.75, 0.92, 1.0), brushCursor());',
      ),
  );

export const terrainShadowMaterial = (uniforms: TerrainUniforms): Material =>
  displaced(new MeshDepthMaterial(), uniforms, '0.0', (source) => source);
