import { signal } from '@preact/signals';
import {
  Euler,
  OrthographicCamera,
  PerspectiveCamera,
  Vector3,
  type Box3,
  type Sphere,
} from 'three';
import { add, clamp, RADIANS, scaled, subtract, type Vec3 } from '../../src/core/base';
import { FIELD_OF_VIEW, FIRST_POSE, type Pose } from '../../src/core/scene/level';

export type { Pose };

const HALF_HEIGHT = Math.tan((FIELD_OF_VIEW / 2) * RADIANS);
const [NEAREST, FARTHEST] = [0.3, 12_000];
/** An orthographic camera stands well back, so that nothing is cut off in front of it. */
const STAND_OFF = 3000;

export class CameraRig {
  readonly state = signal(FIRST_POSE);
  private readonly perspective = new PerspectiveCamera(FIELD_OF_VIEW);
  private readonly orthographic = new OrthographicCamera();
  private aspect = 1;

  constructor(private readonly onMove: () => void) {
    this.place();
  }

  get pose(): Pose {
    return this.state.peek();
  }

  get camera(): PerspectiveCamera | OrthographicCamera {
    return this.pose.orthographic ? this.orthographic : this.perspective;
  }

  /** The height in metres of what is seen at the focus. */
  get span(): number {
    return 2 * HALF_HEIGHT * this.pose.distance;
  }

  set(change: Partial<Pose>): void {
    const pose = { ...this.pose, ...change };
    this.state.value = {
      ...pose,
      distance: clamp(pose.distance, NEAREST, FARTHEST),
      pitch: clamp(pose.pitch, -90, 90),
    };
    this.place();
    this.onMove();
  }

  setAspect(aspect: number): void {
    this.aspect = aspect;
    this.place();
  }

  /** A direction given in the camera's own axes, in the world's. */
  toWorld(direction: Vec3): Vec3 {
    return new Vector3(...direction).applyEuler(this.euler()).toArray();
  }

  orbit(yaw: number, pitch: number): void {
    this.set({ yaw: this.pose.yaw + yaw, pitch: this.pose.pitch + pitch, orthographic: false });
  }

  /** Turns on the spot. */
  look(yaw: number, pitch: number): void {
    const back = (): Vec3 => this.toWorld([0, 0, this.pose.distance]);
    const eye = add(this.pose.focus, back());
    this.orbit(yaw, pitch);
    this.set({ focus: subtract(eye, back()) });
  }

  /** Moves by an offset in the camera's own axes. */
  slide(offset: Vec3): void {
    this.set({ focus: add(this.pose.focus, this.toWorld(offset)) });
  }

  /** Moves the focus along the line of sight, level with a point. The picture stays the same. */
  focusLevelWith(point: Vec3): void {
    if (this.pose.orthographic) return;
    const depth = -new Vector3(...point).applyMatrix4(this.camera.matrixWorldInverse).z;
    const distance = clamp(depth, NEAREST, FARTHEST);
    this.set({
      distance,
      focus: add(this.pose.focus, this.toWorld([0, 0, this.pose.distance - distance])),
    });
  }

  /** Scales the distance, keeping `point` where it is on the screen. */
  zoom(factor: number, point: Vec3): void {
    const { focus, distance } = this.pose;
    const share = clamp(distance * factor, NEAREST, FARTHEST) / distance;
    this.set({
      distance: distance * share,
      focus: add(point, scaled(subtract(focus, point), share)),
    });
  }

  frame({ center, radius }: Sphere): void {
    this.set({
      focus: center.toArray(),
      distance: (1.15 * radius) / (HALF_HEIGHT * Math.min(1, this.aspect)),
    });
  }

  /** Fills an orthographic view with a box, showing at least `leastReach` metres around its middle. */
  fit(box: Box3, leastReach: number): void {
    const seen = box.clone().applyMatrix4(this.camera.matrixWorldInverse).getSize(new Vector3());
    const reach = Math.max(seen.y / 2, seen.x / 2 / this.aspect, leastReach);
    this.set({
      focus: box.getCenter(new Vector3()).toArray(),
      distance: (1.08 * reach) / HALF_HEIGHT,
    });
  }

  private euler(): Euler {
    return new Euler(this.pose.pitch * RADIANS, this.pose.yaw * RADIANS, 0, 'YXZ');
  }

  private place(): void {
    const { camera, aspect, pose } = this;
    const half = this.span / 2;
    camera.quaternion.setFromEuler(this.euler());
    camera.position.set(
      ...add(pose.focus, this.toWorld([0, 0, pose.orthographic ? STAND_OFF : pose.distance])),
    );
    if (pose.orthographic) {
      Object.assign(camera, {
        left: -half * aspect,
        right: half * aspect,
        top: half,
        bottom: -half,
        near: 1,
        far: 2 * STAND_OFF,
      });
    } else {
      Object.assign(camera, {
        aspect,
        near: clamp(pose.distance / 100, 0.05, 4),
        far: 4000 + 4 * pose.distance,
      });
    }
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }
}
