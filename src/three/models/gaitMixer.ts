import { AnimationMixer, type AnimationAction } from 'three';
import { clamp, lerp } from '../../core/base';
import type { AnimatorFields } from '../../core/model/components';
import type { ClipCue } from '../../core/model/scripts';
import { GAITS, gaitWeights, pickClips } from '../../core/scene/characters';
import type { AnimatedModel } from './animatedModel';

/** What a character is doing. */
export interface Stance {
  readonly animator: AnimatorFields;
  /** Over the ground, in m/s. */
  readonly speed: number;
  readonly isAirborne: boolean;
  /** What a script has asked for, and how many seconds ago. */
  readonly scripted?: Pick<ClipCue, 'clip' | 'mode'> & { readonly elapsed: number };
}

/** About how long one clip takes to give way to another, in seconds. */
const FADE = 0.08;

const durationOf = (action: AnimationAction | undefined): number => action?.getClip().duration || 1;

/** Poses a model by blending its clips. It keeps no clock, so it pauses and hurries with the game. */
export class GaitMixer {
  private readonly mixer: AnimationMixer;
  /** By use and clip, since one clip may serve as both walk and run. */
  private readonly actions = new Map<string, AnimationAction>();
  private picked?: { for: AnimatorFields; clips: ReturnType<typeof pickClips> };
  private idled: number;
  private airborne = 0;
  /** Walk and run share it, so that the feet agree while they blend. */
  private phase = 0;
  private isPosed = false;

  /** Characters with different `offset`s, in seconds, do not breathe in time. */
  constructor(
    private readonly model: AnimatedModel,
    offset = 0,
  ) {
    this.mixer = new AnimationMixer(model.object);
    this.idled = offset;
  }

  pose({ animator, speed, isAirborne, scripted }: Stance, seconds: number): void {
    if (this.picked?.for !== animator) {
      const names = this.model.clips.map(({ name }) => name);
      this.picked = { for: animator, clips: pickClips(names, animator) };
    }
    const { clips } = this.picked;
    const [idle, walk, run, jump] = GAITS.map((gait) => this.actionOf(gait, clips[gait]));
    const weights = gaitWeights(animator, walk ? speed : 0, isAirborne && jump !== undefined);
    const haste = weights.run / (weights.walk + weights.run || 1);
    const pace = clamp(speed / lerp(animator.walkSpeed, animator.runSpeed, haste), 0.5, 2);
    const cycle = lerp(durationOf(walk), durationOf(run), haste);
    this.phase = (this.phase + (seconds * pace) / cycle) % 1;
    this.idled += seconds;
    this.airborne = isAirborne ? this.airborne + seconds : 0;
    if (idle) idle.time = this.idled % durationOf(idle);
    for (const stride of [walk, run]) if (stride) stride.time = this.phase * durationOf(stride);
    if (jump && isAirborne) jump.time = Math.min(this.airborne, durationOf(jump));

    let wanted = new Map([idle, walk, run, jump].map((each, at) => [each, weights[GAITS[at]]]));
    const act = this.actionOf('script', scripted?.clip);
    if (act && scripted) {
      const [{ elapsed, mode }, duration] = [scripted, durationOf(act)];
      act.time = mode === 'loop' ? elapsed % duration : Math.min(elapsed, duration);
      if (mode !== 'once' || elapsed < duration) wanted = new Map([[act, 1]]);
    }
    const share = this.isPosed ? 1 - Math.exp(-seconds / FADE) : 1;
    for (const action of this.actions.values()) {
      const weight = lerp(action.weight, wanted.get(action) ?? 0, share);
      action.weight = weight < 1e-3 && !wanted.get(action) ? 0 : weight;
    }
    this.isPosed = true;
    this.mixer.update(0);
  }

  private actionOf(use: string, name: string | undefined): AnimationAction | undefined {
    const key = `${use} ${name}`;
    const clip = this.actions.has(key) ? undefined : this.model.clips.find((c) => c.name === name);
    if (clip)
      this.actions.set(key, this.mixer.clipAction(clip.clone()).setEffectiveWeight(0).play());
    return this.actions.get(key);
  }
}
