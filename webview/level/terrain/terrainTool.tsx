import { computed, effect } from '@preact/signals';
import { InputError, messageOf } from '../../../src/core/base';
import { readGreyImage } from '../../../src/core/io/heightmaps';
import { baseHeight } from '../../../src/core/scene/graphs';
import { strokeWith, terrainBrushes } from '../../../src/core/edit/brushes';
import { gridOf, type Raster } from '../../../src/core/model/heightfield';
import type { Gesture } from '../../../src/core/edit/tools';
import { PAINTABLES } from '../../../src/core/edit/terrain';
import { projectFiles } from '../../shell/host';
import { log } from '../../shell/log';
import type { Hint } from '../../shell/Shell';
import { changedFiles } from '../../shell/view';
import type { Feature } from '../feature';
import { onGround, type Pointer } from '../pointer';
import { attachBrush } from './attachBrush';
import { BrushPanel } from './BrushPanel';
import { brushStateOf, TERRAIN_MODE, type BrushState } from './brushState';
import { constraintOf } from './constraint';

const REST_MS = 50;

/** A resting pointer sends no events, so this tells the gesture that time goes by. */
function whileResting(gesture: Gesture<Pointer>, start: Pointer): Gesture<Pointer> {
  let last = start;
  let clock = start.time;
  const update = (pointer: Pointer): void => {
    // Time spent off the terrain does not count, or its dabs would all land on the way back.
    if (pointer.terrain) clock += Math.max(pointer.time - last.time, 0);
    last = { ...pointer, time: Math.max(pointer.time, last.time) };
    gesture.update({ ...pointer, time: clock });
  };
  const timer = setInterval(() => update({ ...last, time: performance.now() / 1000 }), REST_MS);
  return {
    update,
    end: () => (clearInterval(timer), gesture.end()),
    cancel: () => (clearInterval(timer), gesture.cancel()),
  };
}

/** Reads the brush's image ahead of the stroke. The result throws while the image cannot be used. */
function followImage(state: BrushState): () => Raster | undefined {
  const path = computed(() => state.params.image as string | undefined);
  let latest: { image?: Raster; problem?: string } = {};
  effect(() => {
    void changedFiles.value;
    const loading: typeof latest = (latest = {});
    if (!path.value) return;
    loading.problem = `${path.value} is still being read.`;
    readGreyImage(projectFiles, path.value).then(
      (image) => Object.assign(loading, { image, problem: undefined }),
      (error) => (loading.problem = messageOf(error)),
    );
  });
  return () => {
    if (latest.problem) throw new InputError(latest.problem);
    return latest.image;
  };
}

function hintsFor(state: BrushState): Hint[] {
  const { labels, motion, sample } = state.kind.value;
  const verb = motion === 'trail' || motion === 'line' ? 'Drag' : 'Click';
  const [usual, inverted] = labels.map((label) => label?.toLowerCase());
  const hints: (Hint | false)[] = [
    [verb, usual!],
    !!inverted && [`Ctrl+${verb}`, inverted],
    !!sample && ['Ctrl+Click', 'sample the height'],
    ['Shift+Drag', 'smooth'],
    motion !== 'area' && ['[ ]', 'resize'],
  ];
  return hints.filter((hint) => hint !== false);
}

export const terrainTool: Feature = (editor) => {
  const state = brushStateOf(editor);
  const image = followImage(state);
  const showCursor = attachBrush(editor, TERRAIN_MODE, state.brush);

  function begin(pointer: Pointer): Gesture<Pointer> | undefined {
    const kind = state.kind.value;
    if (!gridOf(editor.level) || !pointer.terrain) return undefined;
    if (pointer.ctrl && kind.sample) {
      const height = baseHeight(editor.level, pointer.terrain[0], pointer.terrain[2]);
      state.params = { ...state.params, ...kind.sample(height) };
      return undefined;
    }
    const paints = pointer.shift ? undefined : kind.paints;
    const target = paints && state.targetIn(paints);
    if (paints && pointer.ctrl && target === undefined)
      throw new InputError(`There is no ${PAINTABLES[paints].noun} to erase.`);
    const options = {
      brush: state.brush.value,
      params: state.params,
      constraint: constraintOf(editor).value,
      airbrush: state.airbrush.value,
      target,
      image: image(),
    };
    const stroke = onGround(pointer, (start) =>
      strokeWith(kind).begin(editor.toolContext(), options, start),
    )!;
    const rests = options.airbrush && (pointer.shift || kind.motion === 'trail');
    return rests ? whileResting(stroke, pointer) : stroke;
  }

  return {
    actions: Object.fromEntries(
      terrainBrushes.map((kind) => [`brush.${kind.id}`, () => state.choose(kind)]),
    ),
    modes: [
      {
        action: TERRAIN_MODE,
        needsRoom: true,
        hints: () => (gridOf(editor.level) ? hintsFor(state) : []),
        hover(pointer) {
          const hasRadius = state.kind.value.motion !== 'area' || pointer?.shift;
          showCursor(gridOf(editor.level) && hasRadius ? pointer : undefined);
        },
        press(pointer) {
          try {
            return begin(pointer);
          } catch (error) {
            if (!(error instanceof InputError)) throw error;
            log('warning', error.message);
          }
        },
        Options: () => <BrushPanel editor={editor} />,
      },
    ],
  };
};
