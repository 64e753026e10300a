// Measures the packaged extension in real VS Code, on the reference level.
import { mkdirSync } from 'node:fs';
import { performance } from 'node:perf_hooks';
import { withScatterRule } from '../src/core/edit/scatter/rules';
import { levelFormat } from '../src/core/model/level/level';
import { lerp } from '../src/core/base/math/scalar';
import { writeDocument } from '../src/core/records/writeDocument';
import { sampleWith } from '../test/support/files';
import { until } from '../test/support/until';
import { mochaHooks } from '../test/support/vscodeHooks';
import { Workbench } from '../test/support/workbench';
import { median } from './measure';
import { referenceLevel } from './reference';

const FILE = 'Levels/reference.level.json';
const [X, Z] = [512, 512];
const STEPS = 21;

/** Times each pointer move from its first listener to its last, which leaves out the frame that follows. */
const INSTRUMENTS = `{
  window.moves = [];
  window.sent = 0;
  let began;
  addEventListener('pointermove', () => (began = performance.now()), true);
  addEventListener('pointermove', ({ buttons }) => buttons && moves.push(performance.now() - began));
  const { store } = hillfort.editor;
  const commit = store.commit.bind(store);
  store.commit = (change, ...rest) => ((sent = JSON.stringify(change).length), commit(change, ...rest));
  addEventListener('keydown', () => (window.pressed = performance.now()), true);
  store.onLanded(() => (window.landed = performance.now()));
}`;

/** Software WebGL draws on the same cores, so a move waits until the frame before it is finished. */
const DRAWN = `new Promise(requestAnimationFrame).then(() => {
  const gl = hillfort.editor.viewport.renderer.getContext();
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
})`;

const row = (name: string, value: string): void => console.log(`| ${name} | ${value} |`);
const milliseconds = (value: number): string => `${value.toFixed(value < 20 ? 1 : 0)} ms`;

async function measureGestures(window: Workbench): Promise<void> {
  await window.openFile('Levels/outpost.level.json');
  await window.levelView();
  await window.command('View: Close All Editors');
  await until(async () => (await window.frames('body')).length === 0);
  await window.quickOpen(FILE, 'reference.level.json');
  const opened = performance.now();
  const view = await window.levelView();
  row(
    'From choosing the file to its first whole picture',
    `${((performance.now() - opened) / 1000).toFixed(1)} s`,
  );
  await view.frame.evaluate(INSTRUMENTS);
  await view.zoomTo([X, Z], 90);

  const drag = async (name: string, from: number[]): Promise<void> => {
    await view.frame.evaluate('moves.length = 0');
    const [start, end] = [await view.pointOf(from), await view.pointOf(from.with(0, from[0] + 20))];
    await window.mouse.move(start.x, start.y);
    await window.mouse.down();
    for (let step = 1; step <= STEPS; step++) {
      await view.frame.evaluate(DRAWN);
      await window.mouse.move(
        lerp(start.x, end.x, step / STEPS),
        lerp(start.y, end.y, step / STEPS),
      );
    }
    await window.mouse.up();
    await view.idle();
    row(
      `${name}: main thread per pointer move`,
      milliseconds(median(await view.frame.evaluate('moves'))),
    );
    row(`${name}: bytes sent`, (await view.frame.evaluate('sent')).toLocaleString('en-US'));
    await window.keyboard.press('Control+z');
    row(
      `${name}: from Ctrl+Z until the scene has it`,
      milliseconds(await until(() => view.frame.evaluate('landed > pressed && landed - pressed'))),
    );
    await view.idle();
  };
  await view.button('tool.terrain').click();
  await drag('Sculpting', [X - 10, Z]);
  await view.button('tool.doodads').click();
  await drag('Painting doodads', [X - 10, Z]);
  await view.button('tool.select').click();
  for (const [name, count] of [
    ['Dragging one entity', 1],
    ['Dragging 1,000 entities', 1000],
  ] as const) {
    const centre = await view.look(
      ({ editor, positionOf }, [count, x, z]) => {
        const things = [...editor.level.entities].map(([id]) => ({
          id: `entities/${id}`,
          at: positionOf(`entities/${id}`),
        }));
        const nearest = things.sort(
          (a, b) => Math.hypot(a.at[0] - x, a.at[2] - z) - Math.hypot(b.at[0] - x, b.at[2] - z),
        );
        editor.select(nearest.slice(0, count).map(({ id }) => id));
        return nearest[0].at;
      },
      [count, X, Z],
    );
    await view.idle();
    await drag(name, centre.with(1, centre[1] + 0.5));
  }
}

async function measureDrawing(window: Workbench): Promise<void> {
  await window.openFile(FILE);
  const view = await window.levelView();
  const poses = [
    [1100, -35],
    [400, -25],
    [60, -8],
    [10, -12],
    [1100, -90],
  ].map(([distance, pitch]) => ({ distance, pitch, orthographic: pitch === -90 }));
  const drawn = [];
  for (const pose of poses) {
    await view.look(({ editor }, pose) => editor.viewport.rig.set(pose), pose);
    await view.idle();
    drawn.push(await view.look(({ editor }) => editor.viewport.renderer.info.render));
  }
  for (const [name, key] of [
    ['draw calls', 'calls'],
    ['triangles', 'triangles'],
  ]) {
    row(
      `Most ${name} in five views, at high quality with ground cover`,
      Math.max(...drawn.map((frame) => frame[key])).toLocaleString('en-US'),
    );
  }
}

await import('../scripts/package.mjs');
mkdirSync('test-results', { recursive: true });
const forest = { members: { birch: 3, pine: 6 } };
const meadow = { members: { grass: 6, flowers: 1 } };
const level = {
  ...referenceLevel(),
  doodadGroups: referenceLevel().doodadGroups.with(Object.entries({ forest, meadow })),
};
const covered = withScatterRule(level, 'grass', { group: 'meadow', density: 8, groundCover: true });
await mochaHooks.beforeAll();
console.log('\n| Measure | Value |\n|---|---|');
try {
  for (const [quality, measure, doc] of [
    ['low', measureGestures, level],
    ['high', measureDrawing, covered],
  ] as const) {
    const window = await Workbench.open(sampleWith({ [FILE]: writeDocument(levelFormat, doc) }), {
      settings: { 'hillfort.quality': quality },
      width: 1200,
      height: 700,
    });
    await measure(window).finally(() => window.close());
  }
} finally {
  await mochaHooks.afterAll();
}
