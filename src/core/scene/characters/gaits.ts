import { clamp } from '../../base/math/scalar';
import type { AnimatorFields } from '../../model/components/builtIn/animator';

export const GAITS = ['idle', 'walk', 'run', 'jump'] as const;
export type Gait = (typeof GAITS)[number];

/** The words that name each gait's clip, the likeliest first. */
const WORDS: Record<Gait, readonly string[]> = {
  idle: ['idle', 'stand', 'standing', 'survey'],
  walk: ['walk', 'walking'],
  run: ['run', 'running', 'sprint', 'sprinting', 'jog', 'jogging'],
  jump: ['jump', 'jumping', 'fall', 'falling'],
};

/** `Armature|WalkCycle_01` is "walk" and "cycle". */
const wordsOf = (clip: string): string[] =>
  clip
    .slice(clip.lastIndexOf('|') + 1)
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[a-z]+/g) ?? [];

function clipFor(gait: Gait, clips: readonly string[]): string | undefined {
  // "Walk" before "Walk Backwards", and "Jump Idle" is no way to stand.
  const others = gait === 'jump' ? [] : WORDS.jump;
  return clips
    .map((clip) => ({ clip, words: wordsOf(clip) }))
    .filter(({ words }) => !words.some((word) => others.includes(word)))
    .flatMap(({ clip, words }) => {
      const rank = WORDS[gait].findIndex((word) => words.includes(word));
      return rank < 0 ? [] : { clip, score: words.length * 10 + rank };
    })
    .sort((a, b) => a.score - b.score)[0]?.clip;
}

/** The clip for each gait: the one chosen, if the model has it, or else the one that is named so. */
export function pickClips(
  clips: readonly string[],
  chosen: Partial<Record<Gait, string>> = {},
): Record<Gait, string | undefined> {
  const [idle, walk, run, jump] = GAITS.map(
    (gait) => clips.find((clip) => clip === chosen[gait]) ?? clipFor(gait, clips),
  );
  return { idle, walk: walk ?? run, run: run ?? walk, jump };
}

/** How much of each gait shows at a speed. They add up to 1. */
export function gaitWeights(
  { walkSpeed, runSpeed }: Pick<AnimatorFields, 'walkSpeed' | 'runSpeed'>,
  speed: number,
  isAirborne: boolean,
): Record<Gait, number> {
  if (isAirborne) return { idle: 0, walk: 0, run: 0, jump: 1 };
  const moving = clamp((2 * speed) / walkSpeed, 0, 1);
  const run = clamp((speed - walkSpeed) / Math.max(runSpeed - walkSpeed, 1e-3), 0, 1);
  return { idle: 1 - moving, walk: moving - run, run, jump: 0 };
}
