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
import { EntityView } from '../../webview/scene/entityView';
import { Models } from '../../webview/scene/models/models';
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
    entities: new EntityView(models, emptyCatalog),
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
      for (const { replica, entities } of [own, other]) entities.show(replica.doc);
    }
  };
}

export const rows: Row[] = [
  {
    job: 'One move, from Change to text edit to updated views',
    beside: 'the same on a level a tenth the size',
    target: { atMost: 2 },
    async measure() {
      const [large, small] = await race(
        await mover(referenceLevel()),
        await mover(stressLevel({ size: 325, seed: 1 }, 10_000, 500)),
      );
      return [large / MOVES, small / MOVES];
    },
  },
];
