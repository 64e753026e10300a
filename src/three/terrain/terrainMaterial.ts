import {
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  MeshLambertMaterial,
  Vector2,
  Vector3,
  Vector4,
  BackSide,
  FrontSide,
  type Material,
  type Texture,
  type IUniform,
} from 'three';
import { MAX_LAYERS } from '../../core/scene/terrain';
import { biasedDepthMaterial } from '../lighting/shadowCasters';
import { FINE_SURFACE } from './fineSurfaceShader';
import { OVERLAYS, PLAIN_SURFACE, SURFACE } from './surfaceShader';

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
  readonly normalMaps: Sampler;
  readonly detailImages: Sampler;
  /** For each layer, and then for bare grass and bare rock. */
  readonly details: IUniform<Vector3[]>;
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
  normalMaps: { value: undefined },
  detailImages: { value: undefined },
  details: { value: Array.from({ length: MAX_LAYERS + 2 }, () => new Vector3()) },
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
  material.customProgramCacheKey = () => shade('void main() {');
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
export const terrainMaterial = (uniforms: TerrainUniforms, isFine: boolean): Material =>
  displaced(new MeshLambertMaterial({ shadowSide: FrontSide }), uniforms, '2.0', (source) =>
    source
      .replace(
        'void main() {',
        `${SURFACE}${isFine ? FINE_SURFACE : PLAIN_SURFACE}${OVERLAYS}\nvoid main() {`,
      )
      .replace(
        '#include <color_fragment>',
        'vec3 up = groundNormal(groundUv), bumped = cragged(up); diffuseColor.rgb = groundColor(up, bumped);',
      )
      .replace('#include <normal_fragment_maps>', 'normal = mat3(viewMatrix) * bumped;')
      .replace(
        '#include <dithering_fragment>',
        'gl_FragColor.rgb = withOverlays(gl_FragColor.rgb, up);',
      ),
  );

export const terrainShadowMaterial = (uniforms: TerrainUniforms): Material =>
  displaced(biasedDepthMaterial(), uniforms, '0.0', (source) => source);

/** For the triangles that solids leave of the cells that they cut. */
export const rimMaterial = (uniforms: TerrainUniforms, isFine: boolean): Material =>
  Object.assign(terrainMaterial(uniforms, isFine), { defines: { RIM: '' } });

/**
 * The earth that a section cut passes through, at the height of its position.
 * It is drawn behind everything, so that the rooms in a hill show.
 */
export function cutEarth(uniforms: TerrainUniforms): Mesh {
  const material = new ShaderMaterial({
    uniforms: { ...uniforms },
    vertexShader: /* glsl */ `
      ${COMMON}
      void main() {
        groundUv = (uv * (gridSize - 1.0) + 0.5) / gridSize;
        groundPoint = vec3(gridOrigin + uv * (gridSize - 1.0) * gridSpacing, modelMatrix[3].y).xzy;
        gl_Position = projectionMatrix * viewMatrix * vec4(groundPoint, 1.0);
        gl_Position.z = 0.99999 * gl_Position.w;
      }`,
    fragmentShader: /* glsl */ `
      ${COMMON}
      void main() {
        vec2 place = groundUv * gridSize - 0.5, share = fract(place);
        vec4 corners;
        for (int corner = 0; corner < 4; corner++)
          corners[corner] = texelFetch(heightMap, ivec2(place) + ivec2(corner & 1, corner >> 1), 0).r;
        vec2 rows = mix(corners.xz, corners.yw, share.x);
        if (mix(rows.x, rows.y, share.y) < groundPoint.y - 0.1) discard;
        float hatch = step(0.8, fract((gl_FragCoord.x - gl_FragCoord.y) / 10.0));
        gl_FragColor = vec4(vec3(0.33, 0.27, 0.21) - 0.04 * hatch, 1.0);
      }`,
    side: BackSide,
  });
  const earth = new Mesh(new PlaneGeometry(), material);
  return Object.assign(earth, { frustumCulled: false, visible: false });
}

/** A shader that can discard is slower, so only a terrain with holes gets one. */
export function setHasHoles(material: Material, hasHoles: boolean): void {
  if (hasHoles === 'HOLES' in (material.defines ?? {})) return;
  Object.assign(material, { defines: hasHoles ? { HOLES: '' } : {}, needsUpdate: true });
}
