import { lerp } from '../../src/core/base/math/scalar';
import { until } from '../../test/support/until';
import type { LevelView } from '../../test/support/views';
import { median, type Row } from '../measure';
import { levelWithGroups, viewOf } from './window';

const [X, Z] = [512, 512];
const [STEPS, ROUNDS] = [15, 3];
const HALF_A_FRAME_MS = 8;

/** A pointer move is timed from its first listener to its last, which leaves out the frame that follows. */
const INSTRUMENTS = `{
  window.moves = [];
  let began;
  addEventListener('pointermove', () => (began = performance.now()), true);
  addEventListener('pointermove', ({ buttons }) => buttons && moves.push(performance.now() - began));
  addEventListener('keydown', () => (window.pressed = performance.now()), true);
  hillfort.editor.store.onLanded(({ step }) => {
    // After the signals have redrawn the scene. An edit that arrives in parts has no step.
    if (step !== undefined) queueMicrotask(() => (window.landed = performance.now()));
  });
}`;

/** Software WebGL draws on the same cores, so each input waits until the frame before it is finished. */
const DRAWN = `new Promise(requestAnimationFrame).then(() => {
  const gl = hillfort.editor.viewport.renderer.getContext();
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
})`;

/** From a key until both the text and the scene have what it did. */
async function timeOfKey(view: LevelView, key: string): Promise<number> {
  await view.idle();
  await view.frame.evaluate(DRAWN);
  await view.window.keyboard.press(key);
  return until(() => view.frame.evaluate('window.landed > pressed && landed - pressed'));
}

/** Drags 20 m east, and gives the median time of a pointer move. */
async function drag(view: LevelView, from: number[]): Promise<number> {
  const { mouse } = view.window;
  await view.frame.evaluate('moves.length = 0');
  const [start, end] = [await view.pointOf(from), await view.pointOf(from.with(0, from[0] + 20))];
  await mouse.move(start.x, start.y);
  await mouse.down();
  for (let step = 1; step <= STEPS; step++) {
    await view.frame.evaluate(DRAWN);
    await mouse.move(lerp(start.x, end.x, step / STEPS), lerp(start.y, end.y, step / STEPS));
  }
  await mouse.up();
  await view.idle();
  return median(await view.frame.evaluate('moves'));
}

/**
 * Selects the entities nearest to the middle, and gives the place of the nearest. The file is in
 * the order of their ids, which are random, so their lines are scattered all over it.
 */
const selectNearest = (view: LevelView, count: number): Promise<number[]> =>
  view.look(
    ({ editor, positionOf }, [count, x, z]) => {
      const nearest = [...editor.level.entities]
        .map(([id]) => ({ thing: `entities/${id}`, at: positionOf(`entities/${id}`) }))
        .sort(
          (a, b) => Math.hypot(a.at[0] - x, a.at[2] - z) - Math.hypot(b.at[0] - x, b.at[2] - z),
        );
      editor.select(nearest.slice(0, count).map(({ thing }) => thing));
      return nearest[0].at;
    },
    [count, X, Z],
  );

async function dragAndUndo(view: LevelView, count: number): Promise<[move: number, undo: number]> {
  const centre = await selectNearest(view, count);
  await view.idle();
  const move = await drag(view, centre.with(1, centre[1] + 0.5));
  const undos = [await timeOfKey(view, 'Control+z')];
  while (undos.length < ROUNDS) {
    await timeOfKey(view, 'Control+y');
    undos.push(await timeOfKey(view, 'Control+z'));
  }
  return [move, median(undos)];
}

async function timeOfNudge(view: LevelView, count: number): Promise<number> {
  await selectNearest(view, count);
  const time = await timeOfKey(view, 'ArrowRight');
  await timeOfKey(view, 'Control+z');
  return time;
}

const moveRow = (gesture: string, time: number): Row => ({
  job: `${gesture}: one pointer move, without its frame`,
  beside: 'half a frame at 60 Hz',
  target: { atMost: 1 },
  measure: async () => [time, HALF_A_FRAME_MS],
});

export async function* editingRows(): AsyncGenerator<Row> {
  const view = await viewOf(levelWithGroups(), 'low');
  await view.frame.evaluate(INSTRUMENTS);
  await view.zoomTo([X, Z], 90);
  for (const [tool, gesture] of [
    ['tool.terrain', 'Sculpting'],
    ['tool.doodads', 'Painting doodads'],
  ]) {
    await view.button(tool).click();
    yield moveRow(gesture, await drag(view, [X - 10, Z]));
    await timeOfKey(view, 'Control+z');
  }

  await view.button('tool.select').click();
  const [, undoOfOne] = await dragAndUndo(view, 1);
  const [move, undo] = await dragAndUndo(view, 1000);
  yield moveRow('Dragging 1,000 entities', move);
  yield {
    job: 'Undoing a drag of 1,000 entities, from Ctrl+Z until the scene has it',
    beside: 'undoing a drag of one',
    target: { atMost: 6 },
    measure: async () => [undo, undoOfOne],
  };

  const [many, few]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    few.push(await timeOfNudge(view, 700));
    many.push(await timeOfNudge(view, 5000));
  }
  yield {
    job: 'Nudging 5,000 scattered entities, from the key until the text has it',
    beside: 'the same with 700',
    target: { atMost: 8 },
    measure: async () => [median(many), median(few)],
  };
  await view.window.page.context().close();
}
