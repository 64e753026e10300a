import { Matrix4, Mesh, PlaneGeometry, ShaderMaterial, type Color } from 'three';
import { NOISE } from './water/shading';
import { SKY_COLOR, type Weather } from './lighting/weather';

const vertexShader = /* glsl */ `
  uniform mat4 unproject;
  varying vec3 direction;
  void main() {
    direction = transpose(mat3(viewMatrix)) * (unproject * vec4(position.xy, 1.0, 1.0)).xyz;
    gl_Position = vec4(position.xy, 1.0, 1.0);
  }`;

const CLOUDS = /* glsl */ `
  uniform float wind, seconds;
  ${NOISE}
  // Their colours come from the sky's own, so that they suit any time of day.
  vec3 withClouds(vec3 color, vec3 ray, float facing) {
    vec2 point = 1.5 * ray.xz / (ray.y + 0.16) + 7.0 - 0.012 * wind * seconds * vec2(0.8, 0.6);
    vec3 puff = vec3(0.0);
    for (float share = 0.52; share > 0.02; share *= 0.48) {
      puff += share * slopedNoise(point);
      point = 2.3 * point + 3.7;
    }
    float cover = smoothstep(0.54, 0.72, puff.x) * smoothstep(0.02, 0.2, ray.y);
    float lit = clamp(0.75 - 0.5 * dot(puff.yz, toSun.xz) - 1.6 * max(puff.x - 0.68, 0.0), 0.0, 1.0);
    vec3 bright = skyHorizon + sunColor * (0.3 + 0.3 * facing) * skyHorizon.g;
    return mix(color, mix(mix(skyHorizon, skyTop, 0.25), bright, lit), 0.9 * cover);
  }`;

const fragmentShader = /* glsl */ `
  uniform vec3 haze, sunColor, toSun;
  varying vec3 direction;
  ${SKY_COLOR}
  #ifdef FINE
    ${CLOUDS}
  #endif
  void main() {
    vec3 ray = normalize(direction);
    float facing = max(dot(ray, toSun), 0.0);
    vec3 color = skyColor(ray) + sunColor * (0.25 * pow(facing, 24.0) + smoothstep(0.9993, 0.9996, facing));
    #ifdef FINE
      if (ray.y > 0.02) color = withClouds(color, ray, facing * facing);
    #endif
    gl_FragColor = vec4(mix(haze, color, smoothstep(0.0, 0.025, ray.y)), 1.0);
    #include <colorspace_fragment>
  }`;

/** `haze` is the colour at the horizon and below it. */
export function createSky(weather: Weather, haze: Color, hasClouds: boolean): Mesh {
  const unproject = { value: new Matrix4() };
  const material = new ShaderMaterial({
    vertexShader,
    fragmentShader,
    uniforms: { ...weather.uniforms, haze: { value: haze }, unproject },
    defines: hasClouds ? { FINE: '' } : {},
    depthWrite: false,
  });
  const sky = new Mesh(new PlaneGeometry(2, 2), material);
  sky.onBeforeRender = (_renderer, _scene, camera) =>
    void unproject.value.copy(camera.projectionMatrixInverse);
  // Drawn after all that is solid, so that it is shaded only where it shows.
  return Object.assign(sky, { frustumCulled: false, renderOrder: 1 });
}
