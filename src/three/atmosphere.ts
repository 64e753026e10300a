import {
  Color,
  DirectionalLight,
  HemisphereLight,
  Matrix4,
  Mesh,
  PlaneGeometry,
  ShaderChunk,
  ShaderMaterial,
  Vector3,
} from 'three';
import type { Environment } from '../core/model/level';
import { clamp, RADIANS } from '../core/base';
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

const SKY = {
  vertexShader: /* glsl */ `
    uniform mat4 unproject;
    varying vec3 direction;
    void main() {
      direction = transpose(mat3(viewMatrix)) * (unproject * vec4(position.xy, 1.0, 1.0)).xyz;
      gl_Position = vec4(position.xy, 1.0, 1.0);
    }`,
  fragmentShader: /* glsl */ `
    uniform vec3 top, horizon, haze, sunColor, toSun;
    varying vec3 direction;
    void main() {
      vec3 ray = normalize(direction);
      vec3 color = mix(horizon, top, 1.0 - pow(1.0 - max(ray.y, 0.0), 6.0));
      float facing = max(dot(ray, toSun), 0.0);
      color += sunColor * (0.25 * pow(facing, 24.0) + smoothstep(0.9993, 0.9996, facing));
      gl_FragColor = vec4(mix(haze, color, smoothstep(0.0, 0.025, ray.y)), 1.0);
      #include <colorspace_fragment>
    }`,
};

const SHADOW_MAP_SIZE = 2048;

function towards(azimuth: number, elevation: number): Vector3 {
  return new Vector3().setFromSphericalCoords(
    1,
    (90 - Math.min(elevation, 89.9)) * RADIANS,
    (180 - azimuth) * RADIANS,
  );
}

/** The sky, the fog and the lights of a level. */
export class Atmosphere {
  private readonly sun = new DirectionalLight();
  private readonly back = new DirectionalLight();
  private readonly ambient = new HemisphereLight();
  private readonly uniforms = {
    top: { value: new Color() },
    horizon: { value: new Color() },
    haze: { value: new Color() },
    sunColor: { value: new Color() },
    toSun: { value: new Vector3() },
    unproject: { value: new Matrix4() },
  };
  private readonly sky = new Mesh(
    new PlaneGeometry(2, 2),
    new ShaderMaterial({ ...SKY, uniforms: this.uniforms, depthWrite: false }),
  );
  private fogAttenuation = 0;

  constructor(private readonly stage: Stage) {
    const { sky } = this;
    // Drawn after all that is solid, so that it is shaded only where it shows.
    Object.assign(sky, { frustumCulled: false, renderOrder: 1 });
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.setScalar(SHADOW_MAP_SIZE);
    stage.scene.add(sky, this.sun, this.sun.target, this.back, this.ambient);
    stage.beforeDraw((cameraFrame) => this.follow(cameraFrame));
  }

  set(environment: Required<Environment>): void {
    const { sun, back, ambient, uniforms } = this;
    sun.color.set(environment.frontColor);
    sun.intensity = environment.frontBrightness;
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

    uniforms.top.value.set(environment.skyTop);
    uniforms.horizon.value.set(environment.skyHorizon);
    uniforms.haze.value.copy(fog.color);
    uniforms.sunColor.value.copy(sun.color);
    uniforms.toSun.value.copy(towards(environment.frontAzimuth, environment.frontElevation));
    this.stage.redraw();
  }

  dispose(): void {
    disposeMesh(this.sky);
    this.sun.dispose();
  }

  /** The shadows cover what is around the focus, more coarsely the farther away the camera is. */
  private follow({ camera, focus, distance }: CameraFrame): void {
    this.uniforms.unproject.value.copy(camera.projectionMatrixInverse);
    this.stage.fog.far = 'isOrthographicCamera' in camera ? 0 : -this.fogAttenuation;

    const { shadow, position, target } = this.sun;
    // In steps, and on whole texels, so that shadow edges hold still as the camera moves.
    const reach = 1.5 ** Math.ceil(Math.log(clamp(distance * 1.1, 45, 1500)) / Math.log(1.5));
    const texel = (2 * reach) / SHADOW_MAP_SIZE;
    const toSun = this.uniforms.toSun.value;
    const axes = new Matrix4().lookAt(toSun, new Vector3(), this.sun.up);
    target.position
      .copy(focus)
      .applyMatrix4(axes.clone().transpose())
      .divideScalar(texel)
      .round()
      .multiplyScalar(texel)
      .applyMatrix4(axes);
    position.copy(target.position).addScaledVector(toSun, 2 * reach + 100);
    Object.assign(shadow.camera, {
      left: -reach,
      right: reach,
      top: reach,
      bottom: -reach,
      near: 1,
      far: 4 * reach + 200,
    });
    shadow.camera.updateProjectionMatrix();
    shadow.normalBias = 2.5 * texel;
  }
}
