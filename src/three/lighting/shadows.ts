import { Vector3, type Camera, type Light } from 'three';
import { SunLightShadow } from 'three/addons/lights/SunLightShadow.js';
import { clamp } from '../../core/base';
import { detached, type CameraFrame, type Stage } from '../stage';
import { Roofs } from './roofs';
import { shareOutShadows, type Cost, type ScenePass } from './shadowBudget';
import { SHADOW_SOFTNESS } from './shadowCasters';

/** For a whole frame, less what the effects after it take. */
const FRAME: Cost = { calls: 390, triangles: 1_990_000 };
const MAP_SIZE = 2048;
/** In metres. */
const [LEAST_REACH, MOST_REACH] = [100, 3500];

/** In steps, so that shadows' edges hold still while the camera moves. */
const stepUp = (metres: number): number => 1.3 ** Math.ceil(Math.log(metres) / Math.log(1.3));

/** The depths between which there is something to shade. From the air, that is not the nearest. */
function depthsToShade({ camera, focus, distance }: CameraFrame): { near: number; far: number } {
  if ('isOrthographicCamera' in camera) {
    // The first quarter is the first cascade, and has all that matters.
    const [depth, half] = [camera.position.distanceTo(focus), stepUp(Math.max(distance, 40))];
    return { near: Math.max(depth - half, camera.near), far: depth + 3 * half };
  }
  const far = stepUp(clamp(2.3 * distance, LEAST_REACH, MOST_REACH));
  const height = Math.abs(camera.position.y - focus.y);
  return { near: Math.min(stepUp(Math.max(0.5 * height, 0.1)), far / 3), far };
}

/** The sun's two cascades of shadow, and the map of roofs, within what a frame may cost. */
export class Shadows extends SunLightShadow {
  private readonly roofs = new Roofs();
  private frame?: CameraFrame;

  constructor(private readonly stage: Stage) {
    super();
    Object.assign(this, { radius: SHADOW_SOFTNESS, normalBias: 0.02 });
    this.mapSize.setScalar(MAP_SIZE);
    // After the sun, so that the budget is shared out before their map is drawn.
    stage.scene.add(this.roofs.light, this.roofs.light.target);
    stage.beforeDraw((frame) => this.follow(frame));
  }

  /** three.js calls it just before it draws the shadows, when all that it will draw has been chosen. */
  override updateMatrices(sun: Light, view?: Camera): void {
    const { frame, stage } = this;
    if (!frame || !view) return;
    const slice = Object.assign(detached(frame.camera), depthsToShade(frame));
    slice.updateProjectionMatrix();
    this.camera.far = slice.far;
    super.updateMatrices(sun, slice);

    const { layers } = view;
    const cascades = Array.from({ length: this.getViewportCount() }, (_, at): ScenePass => ({
      camera: this.getCamera(at),
      frustum: this.getFrustum(at),
      layers,
    }));
    const spent = stage.renderer?.info.render ?? { calls: 0, triangles: 0 };
    shareOutShadows(
      stage.scene,
      { camera: view, frustum: frame.frustum, layers },
      [...cascades, this.roofs.pass()],
      { calls: FRAME.calls - spent.calls, triangles: FRAME.triangles - spent.triangles },
    );
  }

  override dispose(): void {
    super.dispose();
    this.roofs.light.dispose();
  }

  private follow(frame: CameraFrame): void {
    this.frame = frame;
    const { camera, focus, distance } = frame;
    // From close by, the room that the camera is in matters more than what it looks at.
    const towardsCamera = new Vector3().subVectors(camera.position, focus);
    this.roofs.centreOn(towardsCamera.setLength(Math.min(distance, 30)).add(focus));
  }
}
