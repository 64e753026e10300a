import { DirectionalLight, HemisphereLight, ShaderChunk, Vector3, type Mesh } from 'three';
import { SunLight } from 'three/addons/lights/SunLight.js';
import type { Environment } from '../core/model/level';
import { RADIANS } from '../core/base';
import { Shadows } from './lighting/shadows';
import { createSky } from './sky';
import type { Weather } from './lighting/weather';
import { disposeMesh } from './models/model';
import type { CameraFrame, Stage } from './stage';

// Our fog begins at a distance and then thickens exponentially. A `fogFar` of 0 or less carries the
// attenuation, negated, so that a game's other scenes keep the fog of three.js.
ShaderChunk.fog_fragment = /* glsl */ `
  #if defined(USE_FOG) && !defined(FOG_EXP2)
    if (fogFar <= 0.0)
      gl_FragColor.rgb = mix(fogColor, gl_FragColor.rgb, exp(max(vFogDepth - fogNear, 0.0) * fogFar));
    else
  #endif
  {
    ${ShaderChunk.fog_fragment}
  }`;

/** The share of red, green and blue that open country gives back. */
const GROUND = [0.15, 0.17, 0.1] as const;

function towards(azimuth: number, elevation: number): Vector3 {
  return new Vector3().setFromSphericalCoords(
    1,
    (90 - Math.min(elevation, 89.9)) * RADIANS,
    (180 - azimuth) * RADIANS,
  );
}

/** The sky, the fog, the wind and the lights of a level. */
export class Atmosphere {
  private readonly sun = new SunLight();
  private readonly back = new DirectionalLight();
  private readonly ambient = new HemisphereLight();
  private readonly sky: Mesh;
  private fogAttenuation = 0;
  private windStrength = 0;

  constructor(
    private readonly stage: Stage,
    private readonly weather: Weather,
  ) {
    const isFine = stage.quality === 'high';
    this.sky = createSky(weather, stage.fog.color, isFine);
    stage.scene.add(this.sky, this.sun, this.back, this.ambient);
    if (isFine) Object.assign(this.sun, { castShadow: true, shadow: new Shadows(stage) });
    stage.beforeDraw((cameraFrame) => this.follow(cameraFrame));
  }

  set(environment: Required<Environment>): void {
    const { sun, back, ambient } = this;
    sun.color.set(environment.frontColor);
    sun.intensity = environment.frontBrightness;
    sun.position.copy(towards(environment.frontAzimuth, environment.frontElevation));
    back.color.set(environment.backColor);
    back.intensity = environment.backBrightness;
    back.position.copy(towards(environment.backAzimuth, environment.backElevation));
    ambient.color.set(environment.ambientColor);
    ambient.groundColor.set(environment.ambientColor).multiplyScalar(0.45);
    ambient.intensity = environment.ambientBrightness;

    const { fog } = this.stage;
    fog.color.set(environment.fogColor);
    fog.near = environment.fogDistance;
    this.fogAttenuation = environment.fogAttenuation / 100;
    this.windStrength = environment.windStrength;

    const { uniforms } = this.weather;
    uniforms.skyTop.value.set(environment.skyTop);
    uniforms.skyHorizon.value.set(environment.skyHorizon);
    uniforms.sunColor.value.copy(sun.color);
    uniforms.toSun.value.copy(sun.position);
    uniforms.groundGlow.value
      .setRGB(...GROUND)
      .multiply(sun.color)
      .multiplyScalar((sun.intensity * sun.position.y + ambient.intensity) / Math.PI);
    this.stage.redraw();
  }

  dispose(): void {
    disposeMesh(this.sky);
    this.sun.dispose();
  }

  private follow({ camera }: CameraFrame): void {
    const { fog, seconds, showsHelpers } = this.stage;
    fog.far = 'isOrthographicCamera' in camera ? 0 : -this.fogAttenuation;
    // While a level is edited, plants stand where a click finds them.
    this.weather.uniforms.wind.value = showsHelpers ? 0 : this.windStrength;
    this.weather.uniforms.seconds.value = seconds;
  }
}
