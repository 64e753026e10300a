import { setTimeout } from 'node:timers/promises';
import { sampleWith } from '../../test/support/files';
import { until } from '../../test/support/until';
import { Workbench } from '../../test/support/workbench';
import { median, type Row } from '../measure';
import { referenceText } from '../reference';
import { EMPTY_EDITOR_COMMAND, startEmptyEditor } from './emptyEditor';
import { WINDOW_SIZE } from './window';

/** A copy for each round, since VS Code may keep a text that it has just closed. */
const FILES = ['first', 'second', 'third'].map((name) => `${name}.level.json`);
/** Asking a page often would take time from what is measured. */
const ASK_EVERY_MS = 500;

interface Times {
  readonly terrain: number;
  readonly whole: number;
}

/**
 * Runs in every frame. A plain page counts at its first frame in sight, and a 3D picture once the
 * GPU has finished it.
 */
const WATCH_PICTURES = `if (window !== top) {
  const [fences, times] = [{}, {}];
  const note = (picture) => (times[picture] ??= Date.now());
  const watch = setInterval(() => {
    if (times.whole) return (window.shown = times), clearInterval(watch);
    if (frameElement?.id !== 'active-frame') return;
    for (const [id, picture] of [['empty', 'whole'], ['sketch', 'terrain']])
      if (document.getElementById(id) && !times[picture])
        requestAnimationFrame(() => document.getElementById(id) && note(picture));
    const viewport = window.hillfort?.editor.viewport;
    if (!viewport?.framesDrawn) return;
    const gl = viewport.renderer.getContext();
    for (const picture of ['terrain', ...(hillfort.isIdle() ? ['whole'] : [])]) {
      fences[picture] ??= gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
      gl.flush();
      if (gl.getSyncParameter(fences[picture], gl.SYNC_STATUS) === gl.SIGNALED) note(picture);
    }
  }, 15);
} else addEventListener('click', () => (window.clicked = Date.now()), true);`;

/** From the click in Quick Open. The file is closed again. */
export async function timesOfOpening(window: Workbench, file: string): Promise<Times> {
  const { page } = window;
  await window.quickOpen(`Levels/${file}`, file);
  const { terrain, whole } = await until(async () => {
    await setTimeout(ASK_EVERY_MS);
    const frame = page.frames().find((each) => each.parentFrame()?.parentFrame());
    return frame?.evaluate('window.shown');
  });
  const clicked: number = await page.evaluate('clicked');
  await window.command('View: Close All Editors');
  await until(async () => (await window.frames('body')).length === 0);
  return { terrain: terrain - clicked, whole: whole - clicked };
}

/** A window that has had a small level open, so that its extension runs and its webviews' files are cached. */
export async function warmWindow(command: string, server?: unknown): Promise<Workbench> {
  const copies = Object.fromEntries(FILES.map((file) => [`Levels/${file}`, referenceText()]));
  // A file that once opened as text would do so again from the history.
  const settings = { 'search.quickOpen.includeHistory': false };
  const window = await Workbench.open(sampleWith(copies), { ...WINDOW_SIZE, server, settings });
  await window.page.addInitScript(WATCH_PICTURES);
  await window.page.evaluate(WATCH_PICTURES);
  await window.search(`>${command}`, command, (row) => row.waitFor({ timeout: 2000 }));
  // A new window opens files as text until it knows its editors.
  await until(async () => {
    await window.command('View: Close All Editors');
    await window.quickOpen('Levels/outpost.level.json', 'outpost.level.json');
    await window.page.locator('iframe.webview').first().waitFor({ timeout: 8000 });
    return true;
  });
  await window.command('View: Close All Editors');
  await until(async () => (await window.frames('body')).length === 0);
  await timesOfOpening(window, 'outpost.level.json');
  return window;
}

/** Each side has the machine to itself, so that neither pays for what the other leaves running. */
async function medianTimes(window: Workbench): Promise<Times> {
  const rounds: Times[] = [];
  for (const file of FILES) rounds.push(await timesOfOpening(window, file));
  await window.page.context().close();
  return {
    terrain: median(rounds.map(({ terrain }) => terrain)),
    whole: median(rounds.map(({ whole }) => whole)),
  };
}

export async function* openingRows(): AsyncGenerator<Row> {
  const server = await startEmptyEditor();
  const empty = await warmWindow(EMPTY_EDITOR_COMMAND, server)
    .then(medianTimes)
    .finally(server.stop);
  const ours = await medianTimes(await warmWindow('Hillfort: New Level'));
  const beside = 'an empty custom editor on the same file';
  yield {
    job: 'Opening at low quality, from the click to a coarse, still picture of the terrain',
    beside,
    target: { atMost: 1.5 },
    measure: async () => [ours.terrain, empty.whole],
  };
  yield {
    job: 'The same, to the whole picture, editable',
    beside,
    target: { atMost: 2 },
    measure: async () => [ours.whole, empty.whole],
  };
}
