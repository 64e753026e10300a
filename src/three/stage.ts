import type {
  Frustum,
  Object3D,
  OrthographicCamera,
  PerspectiveCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import type { Preferences } from '../core/protocol';

/** What the camera sees in the frame about to be drawn. */
export interface CameraFrame {
  readonly camera: PerspectiveCamera | OrthographicCamera;
  readonly frustum: Frustum;
  /** The point that the camera orbits, and how far away that is. */
  readonly focus: Vector3;
  readonly distance: number;
  /** The same as in the last frame unless the camera has moved. */
  readonly version: number;
}

/** Where a level is drawn: the editor's viewport, or a game's own scene. */
export interface Stage {
  readonly scene: Scene;
  readonly renderer: WebGLRenderer;
  readonly quality: Preferences['quality'];
  /** What helps with editing. While it is hidden, the level is being played. */
  readonly helpers: Object3D;
  redraw(): void;
  /** Runs before each frame, to choose what to draw. Returns a way to stop. */
  beforeDraw(prepare: (cameraFrame: CameraFrame) => void): () => void;
}
