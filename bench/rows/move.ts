import { levelFormat, type Level } from '../../src/core/model/level/level';
import { moveThings, thingOf, thingTransform } from '../../src/core/edit/things/things';
import { add } from '../../src/core/base/math/transform';
import { emptyCatalog } from '../../src/core/model/catalog/catalog';
import { diffDocs } from '../../src/core/records/change';
import { EditQueue } from '../../src/core/records/editQueue';
import { RecordText } from '../../src/core/records/recordText';
import { Replica } from '../../src/core/records/replica';
import { readRecordText } from '../../src/core/records/validate';
import { decodeChange, encodeChange } from '../../src/core/records/wire';
import { stressLevel } from '../../src/core/edit/templates/stress';
import { changedIds, resolveScene, type Scene } from '../../src/core/scene/level/scene';
import { EntityView } from '../../src/three/entityView';
import { Models } from '../../src/three/models/models';
import { race, type Row } from '../measure';
import { referenceLevel, textOf } from '../reference';

const MOVES = 200;

/** Moves entities from all over the file: through the host's text, to two views and their scenes. */
async function mover(level: Level): Promise<() => Promise<void>> {
  const text = textOf(level);
  const models = new Models(
    { read: async () => undefined, list: async () => [] },
    emptyCatalog,
    () => undefined,
  );
  await Promise.all(
    [...level.entities].map(
      ([, { object }]) => object && models.load({ source: 'object', name: object }),
    ),
  );
  const [own, other] = [0, 1].map(() => ({
    replica: new Replica(new RecordText(levelFormat, text).doc),
    entities: new EntityView(models),
    scene: undefined as Scene | undefined,
  }));
  const queue: EditQueue<Level> = new EditQueue(
    readRecordText(levelFormat, text),
    async (edits) => {
      other.replica.receive(
        decodeChange(levelFormat, encodeChange(queue.textChanged(edits).change)),
      );
      return true;
    },
  );
  const things = [...level.entities].map(([id]) => thingOf('entities', id));
  let turn = 0;
  return async () => {
    for (let move = 0; move < MOVES; move++) {
      const [thing, before] = [things[turn++ % things.length], own.replica.doc];
      const world = thingTransform(before, thing);
      const change = diffDocs(
        'Move',
        before,
        moveThings(
          before,
          new Map([[thing, { ...world, position: add(world.position, [0.5, 0, 0]) }]]),
        ),
      );
      const serial = own.replica.propose(change)!;
      await queue.submit(decodeChange(levelFormat, encodeChange(change)));
      own.replica.settle(serial, true);
      for (const view of [own, other])
        view.entities.show((view.scene = resolveScene(view.replica.doc, emptyCatalog, view.scene)));
    }
  };
}

/** Updates the scene for moves that were made beforehand, and reads what changed as a view does. */
function sceneUpdater(level: Level): () => void {
  const ids = [...level.entities].map(([id]) => id).slice(0, MOVES);
  const levels = [level];
  for (const id of ids) {
    const [last, entity] = [levels.at(-1)!, level.entities.get(id)!];
    const position = add(entity.position ?? [0, 0, 0], [0.5, 0, 0]);
    levels.push({ ...last, entities: last.entities.set(id, { ...entity, position }) });
  }
  // There and back again, so that every step is one move.
  const steps = [...levels.slice(1), ...levels.slice(0, -1).reverse()];
  let scene = resolveScene(level, emptyCatalog);
  return () => {
    for (const step of steps) {
      const last = scene;
      scene = resolveScene(step, emptyCatalog, last);
      for (const id of changedIds(last.entities, scene.entities))
        void scene.entities.get(id)!.world;
    }
  };
}

const smallLevel = (): Level => stressLevel({ size: 325, seed: 1 }, 10_000, 500);

export const rows: Row[] = [
  {
    job: 'Updating the Scene for one move',
    beside: 'the same on a level a tenth the size',
    target: { atMost: 1.5 },
    async measure() {
      const [large, small] = await race(sceneUpdater(referenceLevel()), sceneUpdater(smallLevel()));
      return [large / (2 * MOVES), small / (2 * MOVES)];
    },
  },
  {
    job: 'One move, from Change to text edit to updated views',
    beside: 'the same on a level a tenth the size',
    target: { atMost: 2 },
    async measure() {
      const [large, small] = await race(await mover(referenceLevel()), await mover(smallLevel()));
      return [large / MOVES, small / MOVES];
    },
  },
];
