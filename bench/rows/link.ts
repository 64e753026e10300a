// As in VS Code, the link is a thread and the game a process, and a view is a process behind the
// workbench's, which passes its messages on. This file is also the program of those three.
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { add } from '../../src/core/base/math/transform';
import { stressLevel } from '../../src/core/edit/templates/stress';
import { emptyCatalog } from '../../src/core/model/catalog/catalog';
import { levelFormat, type Level } from '../../src/core/model/level/level';
import { EditQueue } from '../../src/core/records/editQueue';
import { RecordText } from '../../src/core/records/recordText';
import { Replica } from '../../src/core/records/replica';
import { readRecordText } from '../../src/core/records/validate';
import { decodeChange, encodeChange, withoutBefore } from '../../src/core/records/wire';
import { resolveScene } from '../../src/core/scene/level/scene';
import { LinkThread } from '../../src/node/link/linkThread';
import { connectLink } from '../../src/node/runtime';
import { EntityView } from '../../src/three/entityView';
import { Models } from '../../src/three/models/models';
import { median, type Row } from '../measure';
import { referenceLevel, textOf } from '../reference';

const [WARM_UP, MOVES] = [300, 300];
const SELF = fileURLToPath(import.meta.url);
const NO_FILES = { read: async () => undefined, list: async () => [] };

/** In milliseconds, by a clock that all processes share. */
const now = (): number => Number(process.hrtime.bigint()) / 1e6;
const tellArrival = (): unknown => process.send!(now());
const arrivalAt = async (child: ChildProcess): Promise<number> => (await once(child, 'message'))[0];

function beWorkbench(): void {
  const view = fork(SELF, ['view']);
  process.on('message', (message: string) => view.send(message));
  view.on('message', (arrival) => process.send!(arrival));
  process.on('disconnect', () => view.kill());
}

async function beSecondView(): Promise<void> {
  const [text] = await once(process, 'message');
  const replica = new Replica(new RecordText(levelFormat, text).doc);
  const models = new Models(NO_FILES, emptyCatalog, () => undefined);
  const entities = new EntityView(models);
  let scene = resolveScene(replica.doc, emptyCatalog);
  entities.show(scene);
  await models.untilIdle();
  entities.reset();
  entities.show(scene);
  process.on('message', (change: string) => {
    replica.receive(decodeChange(levelFormat, change));
    entities.show((scene = resolveScene(replica.doc, emptyCatalog, scene)));
    tellArrival();
  });
  tellArrival();
}

async function buildThread(): Promise<string> {
  const outfile = SELF.replace(/js$/, 'thread.cjs');
  await build({
    entryPoints: ['src/cli/linkWorker.ts'],
    outfile,
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
    external: ['manifold-3d', 'recast-navigation', '@jsquash/webp'],
  });
  return outfile;
}

/** The median times from a Change until a linked game has the moved entity, and until a second view has. */
async function timesOfMove(level: Level): Promise<[game: number, view: number]> {
  const text = textOf(level);
  const ignore = (): void => undefined;
  const link = new LinkThread(await buildThread(), {
    files: () => NO_FILES,
    onStatus: ignore,
    onProblem: console.error,
    onCrash: ignore,
  });
  const url = await link.endpoint.call('start');
  link.endpoint.tell('open', 'bench.level.json', text, emptyCatalog);
  const [game, view] = [fork(SELF, ['game', url]), fork(SELF, ['workbench'])];
  view.send(text);
  await Promise.all([game, view].map(arrivalAt));

  const tellers = [
    (change: string) => link.endpoint.tell('changed', change),
    (change: string) => view.send(change),
  ];
  // One at a time, so that neither waits for a core that the other has. The idle one catches up untimed.
  let [receiver, encoded] = [0, ''];
  const records = readRecordText(levelFormat, text);
  const queue: EditQueue<Level> = new EditQueue(records, async (edits) => {
    tellers[receiver]((encoded = encodeChange(withoutBefore(queue.textChanged(edits).change))));
    return true;
  });
  const ids = [...level.entities].map(([id]) => id);
  const times: number[][] = [[], []];
  for (let move = 0; move < 2 * (WARM_UP + MOVES); move++) {
    receiver = move % 2;
    const id = ids[move % ids.length];
    const before = records.doc.entities.get(id)!;
    const after = { ...before, position: add(before.position ?? [0, 0, 0], [0.5, 0, 0]) };
    const [arrival, start] = [arrivalAt([game, view][receiver]), now()];
    await queue.submit({ label: 'Move', edits: [{ table: 'entities', id, before, after }] });
    times[receiver].push((await arrival) - start);
    tellers[1 - receiver](encoded);
    await arrivalAt([view, game][receiver]);
  }
  game.kill();
  view.disconnect();
  await link.stop();
  return [median(times[0].slice(WARM_UP)), median(times[1].slice(WARM_UP))];
}

const [, , role, address] = process.argv;
if (role === 'workbench') beWorkbench();
else if (role === 'view') void beSecondView();
else if (role === 'game')
  connectLink(address, { onUpdate: ({ entities }) => entities && tellArrival() });

export const rows: Row[] = Object.entries({
  'the reference level': referenceLevel,
  'a level a tenth the size': () => stressLevel({ size: 325, seed: 1 }, 10_000, 500),
}).map(([name, level]) => ({
  job: `One move reaching a linked game, on ${name}`,
  beside: "reaching the editor's second view",
  target: { atMost: 2 },
  measure: () => timesOfMove(level()),
}));
