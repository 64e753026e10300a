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
import { MAX_LAYERS } from '../../core/scene/terrain';
import { OVERLAYS, SURFACE } from './surfaceShader';

type Sampler = IUniform<Texture | undefined>;

export interface TerrainUniforms {
  readonly heightMap: Sampler;
  readonly groundNormals: Sampler;
  readonly openCells: Sampler;
  readonly gridSize: IUniform<Vector2>;
  readonly gridOrigin: IUniform<Vector2>;
  readonly gridSpacing: IUniform<number>;
  readonly lowerWeights: Sampler;
  readonly upperWeights: Sampler;
  readonly layerImages: Sampler;
  readonly layerCount: IUniform<number>;
  readonly layers: IUniform<Vector4[]>;
  readonly overlaysShown: IUniform<boolean>;
  readonly maskOverlay: Sampler;
  readonly heatMap: Sampler;
  /** In metres, and the next in radians. 0 hides the overlay. */
  readonly contourInterval: IUniform<number>;
  readonly steepestWalk: IUniform<number>;
  /** The brush's x, z, radius and hardness. A negative radius hides it. */
  readonly brush: IUniform<Vector4>;
}

export const createTerrainUniforms = (): TerrainUniforms => ({
  heightMap: { value: undefined },
  groundNormals: { value: undefined },
  openCells: { value: undefined },
  gridSize: { value: new Vector2() },
  gridOrigin: { value: new Vector2() },
  gridSpacing: { value: 1 },
  lowerWeights: { value: undefined },
  upperWeights: { value: undefined },
  layerImages: { value: undefined },
  layerCount: { value: 0 },
  layers: { value: Array.from({ length: MAX_LAYERS }, () => new Vector4()) },
  overlaysShown: { value: true },
  maskOverlay: { value: undefined },
  heatMap: { value: undefined },
  contourInterval: { value: 0 },
  steepestWalk: { value: 0 },
  brush: { value: new Vector4(0, 0, -1, 0) },
});

const COMMON = /* glsl */ `
  uniform sampler2D heightMap, groundNormals, openCells;
  uniform vec2 gridSize, gridOrigin;
  uniform float gridSpacing;
  varying vec3 groundPoint;
  varying vec2 groundUv;
  vec3 groundNormal(vec2 uv) { return normalize(texture(groundNormals, uv).xyz * 255.0 - 128.0); }
`;

const PLACE_VERTEX = /* glsl */ `
  #ifdef RIM
  groundPoint = position;
  groundUv = ((position.xz - gridOrigin) / gridSpacing + 0.5) / gridSize;
  #else
  vec2 place = min(placement.xy + position.xz * placement.z, gridSize - 1.0);
  groundUv = (place + 0.5) / gridSize;
  groundPoint.xz = gridOrigin + place * gridSpacing;
  groundPoint.y = texelFetch(heightMap, ivec2(place), 0).r;
  bool onBorder = min(place.x, place.y) == 0.0 || any(equal(place, gridSize - 1.0));
  bool hasSkirt = !onBorder;
  #ifdef HOLES
  // This near there are no cracks to hide, and a skirt would hang into a cellar.
  hasSkirt = hasSkirt && distance(cameraPosition, groundPoint) > 40.0 * gridSpacing;
  #endif
  if (hasSkirt) groundPoint.y += position.y * placement.z * gridSpacing * SKIRT;
  #endif
`;

const SKIP_OPEN_CELLS = /* glsl */ `
  #ifdef HOLES
  if (texelFetch(openCells, ivec2((groundPoint.xz - gridOrigin) / gridSpacing), 0).r > 0.5) discard;
  #endif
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
    shader.fragmentShader = shade(
      shader.fragmentShader.replace(
        'void main() {',
        `${COMMON}\nvoid main() {\n${SKIP_OPEN_CELLS}`,
      ),
    );
  };
  return material;
}

/** Lit by the normal map, so that distant ground keeps its detail though it has few triangles. */
export const terrainMaterial = (uniforms: TerrainUniforms): Material =>
  displaced(new MeshLambertMaterial({ shadowSide: FrontSide }), uniforms, '2.0', (source) =>
    source
      .replace('void main() {', `${SURFACE}${OVERLAYS}\nvoid main() {`)
      .replace(
        '#include <color_fragment>',
        'vec3 up = groundNormal(groundUv); diffuseColor.rgb = groundColor(up);',
      )
      .replace('#include <normal_fragment_maps>', 'normal = mat3(viewMatrix) * cragged(up);')
      .replace(
        '#include <dithering_fragment>',
        'gl_FragColor.rgb = withOverlays(gl_FragColor.rgb, up);',
      ),
  );

export const terrainShadowMaterial = (uniforms: TerrainUniforms): Material =>
  displaced(new MeshDepthMaterial(), uniforms, '0.0', (source) => source);

/** For the triangles that solids leave of the cells that they cut. */
export const rimMaterial = (uniforms: TerrainUniforms): Material =>
  Object.assign(terrainMaterial(uniforms), { defines: { RIM: '' } });

/** A shader that can discard is slower, so only a terrain with holes gets one. */
export function setHasHoles(material: Material, hasHoles: boolean): void {
  if (hasHoles === 'HOLES' in (material.defines ?? {})) return;
  Object.assign(material, { defines: hasHoles ? { HOLES: '' } : {}, needsUpdate: true });
}
