import { AnimationClip, Group, Mesh, NumberKeyframeTrack, type Object3D } from 'three';
import type { Part } from '../../core/model/catalog';
import { GAITS, limbsOf, type Gait, type Limb } from '../../core/scene/characters';
import { AnimatedModel } from './animatedModel';
import { modelOf } from './model';
import type { Models } from './models';

/** In radians and metres. `leg` and `arm` are how far they swing. */
type Motion = Record<'seconds' | 'leg' | 'arm' | 'lean' | 'bounce', number>;

const MOTIONS: Record<Gait, Motion> = {
  idle: { seconds: 3, leg: 0, arm: 0.03, lean: 0, bounce: 0.008 },
  walk: { seconds: 0.9, leg: 0.55, arm: 0.3, lean: 0.03, bounce: 0.035 },
  run: { seconds: 0.6, leg: 0.95, arm: 0.6, lean: 0.16, bounce: 0.08 },
  jump: { seconds: 0.4, leg: 0.6, arm: 0.7, lean: 0.05, bounce: 0 },
};
const SHARES = Array.from({ length: 17 }, (_, key) => key / 16);

/** A character made of shapes, with clips that swing its limbs. */
export class FigureModel extends AnimatedModel {
  private readonly body = new Group();
  private readonly joints = new Map<Limb, Group>();

  static async ofParts(parts: readonly Part[], models: Models): Promise<FigureModel> {
    const figure = new FigureModel();
    const { body, joints } = figure;
    const limbs = limbsOf(parts);
    const meshesOf = async (some: readonly Part[]): Promise<Group> => {
      const pieces = await Promise.all(some.map((part) => models.piecesOf(part)));
      const group = new Group();
      for (const { geometry, material } of modelOf(pieces.flat()).parts)
        group.add(Object.assign(new Mesh(geometry, material), { castShadow: true }));
      return group;
    };
    body.add(await meshesOf(parts.filter((part) => !limbs.some((l) => l.parts.includes(part)))));
    for (const limb of limbs) {
      const meshes = await meshesOf(limb.parts);
      const joint = new Group().add(meshes);
      meshes.position.sub(joint.position.set(...limb.joint));
      body.add(joint);
      joints.set(limb, joint);
    }
    figure.object.add(body);
    figure.clips.push(...GAITS.map((gait) => figure.clipFor(gait)));
    return figure;
  }

  override dispose(): void {
    super.dispose();
    this.body.traverse((part) => part instanceof Mesh && part.geometry.dispose());
  }

  private clipFor(gait: Gait): AnimationClip {
    const motion = MOTIONS[gait];
    const times = SHARES.map((share) => share * motion.seconds);
    // A jump reaches a stride's widest pose, and stays in it.
    const waves = SHARES.map((share) => Math.sin(share * Math.PI * (gait === 'jump' ? 0.5 : 2)));
    const track = (of: Object3D, what: string, at: (wave: number) => number): NumberKeyframeTrack =>
      new NumberKeyframeTrack(`${of.uuid}.${what}`, times, waves.map(at));
    return new AnimationClip(gait, motion.seconds, [
      track(this.body, 'position[y]', (wave) => -motion.bounce * wave ** 2),
      track(this.body, 'rotation[x]', () => -motion.lean),
      ...[...this.joints].map(([{ kind, side }, joint]) =>
        track(
          joint,
          'rotation[x]',
          (wave) => wave * motion[kind] * (kind === 'leg' ? side : -side),
        ),
      ),
    ]);
  }
}
