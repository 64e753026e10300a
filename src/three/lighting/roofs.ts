import { DirectionalLight, ShaderChunk, type Vector3 } from 'three';
import type { ScenePass } from './shadowBudget';

/** What is on this layer keeps the sky's light from all that is below it. */
export const ROOF_LAYER = 30;

/** In metres: how far from its centre the map reaches, sideways and up. */
const [REACH, HEIGHT] = [80, 400];
const MAP_SIZE = 1024;
/** The sky is looked for within this radius, from a little farther than that off the surface. */
const BLUR = 0.55;
const EAVES = 0.6;

// A shadow map is the one texture that three.js hands to every material, so the roofs are in one.
// A negative radius marks it, and scenes without it are lit as ever.
const HAS_MAPS =
  'defined(USE_SHADOWMAP) && defined(SHADOWMAP_TYPE_PCF) && NUM_DIR_LIGHT_SHADOWS > 0';
ShaderChunk.shadowmap_pars_fragment += /* glsl */ `
  #if ${HAS_MAPS}
    float roofOver(sampler2DShadow map, vec3 place, vec3 facing) {
      // A wall looks from farther out, so that eaves do not count as a room.
      place.xy += vec2(facing.x, -facing.z) * ${EAVES / (2 * REACH)};
      float inside = smoothstep(0.5, 0.4, length(place.xy - 0.5)), open = 0.0;
      if (inside == 0.0 || place.z > 1.0) return 0.0;
      for (int tap = 0; tap < 12; tap++) {
        vec2 offset = vogelDiskSample(tap, 12, 0.0) * ${BLUR / (2 * REACH)};
        open += textureLod(map, vec3(place.xy + offset, place.z), 0.0) / 12.0;
      }
      return inside * (1.0 - smoothstep(0.15, 0.75, open));
    }
  #endif`;
ShaderChunk.lights_fragment_end = /* glsl */ `
  #if ${HAS_MAPS}
    float roofed = 0.0;
    #pragma unroll_loop_start
    for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
      if (directionalLightShadows[ i ].shadowRadius < 0.0)
        roofed = roofOver(directionalShadowMap[ i ], vDirectionalShadowCoord[ i ].xyz, geometryNormal * mat3(viewMatrix));
    }
    #pragma unroll_loop_end
    // What comes in has bounced off the ground and the walls, which warms it.
    irradiance *= mix(vec3(1.0), vec3(0.74, 0.64, 0.55), roofed);
    #ifdef RE_IndirectSpecular
      radiance *= mix(vec3(1.0), vec3(0.3, 0.24, 0.18), roofed);
    #endif
    // Takes back most of what the lights without shadows shone through the roof.
    #pragma unroll_loop_start
    for ( int i = 0; i < NUM_DIR_LIGHTS; i ++ ) {
      #if UNROLLED_LOOP_INDEX >= NUM_DIR_LIGHT_SHADOWS
        getDirectionalLightInfo(directionalLights[ i ], directLight);
        directLight.color *= -0.7 * roofed;
        RE_Direct(directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight);
      #endif
    }
    #pragma unroll_loop_end
  #endif
  ${ShaderChunk.lights_fragment_end}`;

/** A map of what is overhead, by which rooms get less of the sky's light and so show their own lamps. */
export class Roofs {
  readonly light = Object.assign(new DirectionalLight(0, 0), { castShadow: true });

  constructor() {
    const { shadow } = this.light;
    Object.assign(shadow, { radius: -1, normalBias: 1.2 * BLUR });
    shadow.mapSize.setScalar(MAP_SIZE);
    Object.assign(shadow.camera, { left: -REACH, right: REACH, top: REACH, bottom: -REACH });
    shadow.camera.far = 2 * HEIGHT;
    shadow.camera.up.set(0, 0, -1);
    shadow.camera.updateProjectionMatrix();
    shadow.camera.layers.set(ROOF_LAYER);
  }

  /** On whole texels, so that the edges hold still. */
  centreOn(point: Vector3): void {
    const { position, target } = this.light;
    const texel = (2 * REACH) / MAP_SIZE;
    target.position.copy(point).divideScalar(texel).round().multiplyScalar(texel);
    position.copy(target.position).y += HEIGHT;
  }

  /** Once the scene's matrices are up to date. */
  pass(): ScenePass {
    const { shadow } = this.light;
    shadow.updateMatrices(this.light);
    return { camera: shadow.camera, frustum: shadow.getFrustum(), layers: shadow.camera.layers };
  }
}
