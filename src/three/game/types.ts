import type { OrthographicCamera, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import type { LinkUpdate } from '../../runtime/link/linkUpdate';
import type { Game } from '../../runtime/play';

export interface SceneOptions {
  /** As the editor's setting. `low` has no shadows or effects, plainer ground and materials, and fewer doodads. */
  readonly quality?: 'high' | 'low';
  /** Hears of a missing or damaged model, image or sound. The default is the console. */
  onProblem?(message: string): void;
  /** Starts Draco's decoder, for compressed models that are read from their own files. */
  loadDraco?(): Promise<unknown>;
}

/** A level as the editor draws it. */
export interface BuiltScene {
  /** Render it, or add it to a scene of your own. Leave it at the origin. */
  readonly root: Scene;
  /**
   * Draws a game's actors in place of the level's entities, with their clips and sounds. Call it each
   * frame, after the game's ticks. While the game `isPaused`, so are its sounds.
   */
  sync(game: Game, isPaused?: boolean): void;
  /** Chooses what this camera sees, and in what detail. Call it before each render, with the time since the last. */
  update(camera: PerspectiveCamera | OrthographicCamera, seconds?: number): void;
  /**
   * Draws the scene that holds `root` to the canvas, with the editor's tone mapping, ambient occlusion and
   * smooth edges. A plain `renderer.render` draws all but those.
   */
  render(renderer: WebGLRenderer, camera: PerspectiveCamera | OrthographicCamera): void;
  /** Shows an edit that came over the live link. */
  apply(update: LinkUpdate): Promise<void>;
  /** Frees all that it holds on the GPU, and stops its sounds. */
  dispose(): void;
}
