import {
  Frustum,
  Matrix4,
  type Fog,
  type Object3D,
  type OrthographicCamera,
  type PerspectiveCamera,
  type Vector3,
  type WebGLRenderer,
} from 'three';
import type { Preferences } from '../core/protocol';

/** What the camera sees in the frame about to be drawn. */
export interface CameraFrame {
  /** It has no parent, so its position is in world space. */
  readonly camera: PerspectiveCamera | OrthographicCamera;
  readonly frustum: Frustum;
  /** The point that the camera orbits, and how far away that is. */
  readonly focus: Vector3;
  readonly distance: number;
  /** The same as in the last frame unless the camera has moved. */
  readonly version: number;
  readonly quality: Preferences['quality'];
}

/** Where a level is drawn: the editor's viewport, or a game's own scene. */
export interface Stage {
  readonly scene: Object3D;
  readonly fog: Fog;
  /** Without it, a texture that has changed is uploaded whole. */
  readonly renderer?: WebGLRenderer;
  readonly quality: Preferences['quality'];
  /** Whether brushes, masks and contours are shown on the ground. */
  readonly showsHelpers: boolean;
  /** The time by which water, clouds and plants move. */
  readonly seconds: number;
  redraw(): void;
  /** Runs before each frame, to choose what to draw. Returns a way to stop. */
  beforeDraw(prepare: (cameraFrame: CameraFrame) => void): () => void;
}

/** What a stage runs before each frame. */
export class FramePreparers {
  private readonly preparers = new Set<(cameraFrame: CameraFrame) => void>();
  private readonly lastView = new Matrix4();
  private version = 0;

  constructor(private readonly quality: Preferences['quality']) {}

  add(prepare: (cameraFrame: CameraFrame) => void): () => void {
    this.preparers.add(prepare);
    return () => this.preparers.delete(prepare);
  }

  run(camera: CameraFrame['camera'], focus: Vector3, distance: number): void {
    const view = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    if (!view.equals(this.lastView)) this.version++;
    this.lastView.copy(view);
    const frustum = new Frustum().setFromProjectionMatrix(view);
    for (const prepare of this.preparers)
      prepare({ camera, frustum, focus, distance, version: this.version, quality: this.quality });
  }
}

/** A copy of a camera that sees the same, and has no parent or children. */
export function detached(camera: CameraFrame['camera']): CameraFrame['camera'] {
  const copy = new (camera.constructor as new () => CameraFrame['camera'])();
  copy.copy(camera as never, false);
  camera.matrixWorld.decompose(copy.position, copy.quaternion, copy.scale);
  return copy;
}
