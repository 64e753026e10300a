import { effect } from '@preact/signals';
import { Fog, Group, PCFShadowMap, Raycaster, Scene, Vector2, Vector3, WebGLRenderer } from 'three';
import { LONGEST_FRAME, type Ray, type Vec3 } from '../../src/core/base';
import type { Preferences } from '../../src/core/protocol';
import { Effects } from '../../src/three/effects/effects';
import { asOneFrame } from '../../src/three/effects/screenPass';
import { FramePreparers, type CameraFrame, type Stage } from '../../src/three/stage';
import { log } from '../shell/log';
import { visible } from '../shell/view';
import { CameraRig } from './cameraRig';

export interface ScreenPoint {
  readonly clientX: number;
  readonly clientY: number;
}

const CONTEXT_LOST =
  'The graphics driver dropped this view. Your edits are safe. If the picture does not return, save and open the file again.';

/** A canvas with a scene and a camera. It draws only when asked to, or while something animates. */
export class Viewport implements Stage {
  readonly canvas = Object.assign(document.createElement('canvas'), {
    className: 'viewport',
    tabIndex: 0,
  });
  readonly renderer: WebGLRenderer;
  readonly scene = new Scene();
  readonly fog = new Fog(0xffffff, 0, 0);
  /** For what helps with editing but is no part of the level. It is hidden in play. */
  readonly helpers = new Group();
  readonly rig = new CameraRig(() => this.redraw());
  framesDrawn = 0;
  seconds = 0;
  /** The height of a section cut. Rays from above begin there, and so miss what it hides. */
  ceiling = Infinity;
  private readonly preparers: FramePreparers;
  private readonly effects?: Effects;
  private readonly animations = new Set<(seconds: number) => void>();
  private request?: number;
  private lastFrame = 0;

  /** Throws if the browser has no WebGL. */
  constructor(readonly quality: Preferences['quality']) {
    this.renderer = new WebGLRenderer({ canvas: this.canvas });
    this.preparers = new FramePreparers(quality);
    if (quality === 'high') this.effects = new Effects(this.fog);
    this.renderer.shadowMap.enabled = quality === 'high';
    this.renderer.shadowMap.type = PCFShadowMap;
    this.scene.fog = this.fog;
    this.scene.add(this.helpers);
    new ResizeObserver(() => this.redraw()).observe(this.canvas);
    this.canvas.addEventListener('webglcontextlost', () => log('error', CONTEXT_LOST));
    this.canvas.addEventListener('webglcontextrestored', () => this.redraw());
    effect(() => void (visible.value && this.redraw()));
  }

  get isIdle(): boolean {
    return this.request === undefined;
  }

  get showsHelpers(): boolean {
    return this.helpers.visible;
  }

  redraw(): void {
    if (visible.peek()) this.request ??= requestAnimationFrame((time) => this.draw(time));
  }

  /** Runs before each frame, to choose what to draw. Returns a way to stop. */
  beforeDraw(prepare: (cameraFrame: CameraFrame) => void): () => void {
    return this.preparers.add(prepare);
  }

  /** Keeps frames coming until the returned function is called. */
  animate(advance: (seconds: number) => void): () => void {
    if (this.animations.size === 0) this.lastFrame = performance.now();
    this.animations.add(advance);
    this.redraw();
    return () => this.animations.delete(advance);
  }

  /** From -1 to 1, with y up. */
  toDevice({ clientX, clientY }: ScreenPoint): Vector2 {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return new Vector2(((clientX - left) / width) * 2 - 1, 1 - ((clientY - top) / height) * 2);
  }

  /** `undefined` for a point behind the camera. */
  toScreen(point: Vec3): ScreenPoint | undefined {
    const { x, y, z } = new Vector3(...point).project(this.rig.camera);
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return Math.abs(z) > 1
      ? undefined
      : { clientX: left + ((x + 1) / 2) * width, clientY: top + ((1 - y) / 2) * height };
  }

  rayAt(point: ScreenPoint): Ray {
    const caster = new Raycaster();
    caster.setFromCamera(this.toDevice(point), this.rig.camera);
    const { origin, direction } = caster.ray;
    if (origin.y > this.ceiling && direction.y < 0)
      origin.addScaledVector(direction, (this.ceiling - origin.y) / direction.y);
    return { origin: origin.toArray(), direction: direction.toArray() };
  }

  /** Draws at once. The canvas can be read until the browser shows it. */
  render(): void {
    const { renderer, scene, effects } = this;
    const { camera, pose } = this.rig;
    asOneFrame(renderer, () => {
      this.preparers.run(camera, new Vector3(...pose.focus), pose.distance);
      if (effects) effects.render(renderer, scene, camera);
      else renderer.render(scene, camera);
    });
  }

  private draw(time: number): void {
    const seconds = Math.min(Math.max(time - this.lastFrame, 0) / 1000, LONGEST_FRAME);
    this.lastFrame = time;
    try {
      for (const advance of this.animations) advance(seconds);
      if (this.fitCanvas()) {
        // The editor draws only on change, so ripples and wind move only in play, where frames keep coming.
        if (!this.showsHelpers) this.seconds += seconds;
        this.render();
        this.framesDrawn++;
      }
    } finally {
      // Cleared last, so that what changed during this frame does not ask for another.
      this.request = undefined;
    }
    if (this.animations.size > 0) this.redraw();
  }

  private fitCanvas(): boolean {
    const { clientWidth, clientHeight } = this.canvas;
    if (clientWidth === 0 || clientHeight === 0) return false;
    const ratio = this.quality === 'high' ? Math.min(devicePixelRatio, 2) : 1;
    const size = this.renderer.getSize(new Vector2());
    if (
      size.x !== clientWidth ||
      size.y !== clientHeight ||
      this.renderer.getPixelRatio() !== ratio
    ) {
      this.renderer.setDrawingBufferSize(clientWidth, clientHeight, ratio);
      this.rig.setAspect(clientWidth / clientHeight);
    }
    return true;
  }
}
