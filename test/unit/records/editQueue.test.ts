import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { levelFormat } from '../../../src/core/model/level/level';
import { EditQueue } from '../../../src/core/records/editQueue';
import { Replica } from '../../../src/core/records/replica';
import { readRecordText } from '../../../src/core/records/validate';
import { Endpoint } from '../../../src/core/base/rpc';
import { minimalEdit } from '../../../src/core/base/text';
import { levelOf } from '../../support/headlessEditor';

const rename = (from, to, id = 'a') => ({
  label: `Call it ${to}`,
  edits: [{ table: 'entities', id, before: { name: from }, after: { name: to } }],
});

function queueOn(text = '{"format": 1, "entities": {"a": {"name": "0"}}}') {
  const landed = [];
  const queue = new EditQueue(readRecordText(levelFormat, text), async (edits) => {
    await setImmediate();
    return landed.push(queue.textChanged(edits)) > 0;
  });
  return { queue, landed };
}

describe('the edit queue', () => {
  it('lands edits that were sent without waiting, in order', async () => {
    const { queue, landed } = queueOn();
    await Promise.all(
      Array.from({ length: 20 }, (_, i) => queue.submit(rename(`${i}`, `${i + 1}`), i)),
    );
    assert.deepEqual(
      landed.map(({ sender }) => sender),
      [...Array(20).keys()],
    );
    assert.equal(queue.records.doc.entities.get('a').name, '20');
  });

  it('refuses a Change that is out of date, and goes on', async () => {
    const { queue } = queueOn();
    await assert.rejects(queue.submit(rename('other', '1')), /changed elsewhere/);
    await queue.submit(rename('0', '1'));
    assert.match(queue.records.text, /"1"/);
  });

  it('refuses the edit that would take the file past 48 MB', async () => {
    const { queue, landed } = queueOn(
      `{"format": 1, "entities": {"a": {"name": "0"}}, "pad": "${'x'.repeat(47_999_900)}"}`,
    );
    await assert.rejects(queue.submit(rename('0', 'y'.repeat(200))), /48 MB at most/);
    assert.equal(landed.length, 0);
  });

  it('names what was undone and redone', async () => {
    const { queue } = queueOn();
    const before = queue.records.text;
    await queue.submit(rename('0', '1'));
    const after = queue.records.text;
    const undone = queue.textChanged([minimalEdit(after, before)], 'undo');
    const redone = queue.textChanged([minimalEdit(before, after)], 'redo');
    assert.deepEqual(
      [undone, redone].map(({ change, step }) => [change.label, step]),
      [
        ['Call it 1', 1],
        ['Call it 1', 1],
      ],
    );
  });
});

describe("a view's replica", () => {
  const names = (replica) => replica.doc.entities.sorted().map(([, { name }]) => name);

  it('keeps a pending Change over an unrelated one, and drops it for a conflicting one', () => {
    const replica = new Replica(levelOf({ entities: { a: { name: '0' }, b: { name: '0' } } }));
    const serial = replica.propose(rename('0', 'mine'));
    replica.receive(rename('0', 'theirs', 'b'));
    assert.deepEqual(names(replica), ['mine', 'theirs']);
    replica.receive(rename('0', 'typed'));
    replica.settle(serial, false);
    assert.deepEqual(names(replica), ['typed', 'theirs']);
  });
});

describe('a call between host and view', () => {
  it('rejects when its handler fails, and when the channel closes', async () => {
    const view = new Endpoint((packet) => host.receive(packet), assert.fail);
    const host = new Endpoint((packet) => view.receive(packet), assert.fail);
    host.handle({
      add: (a, b) => a + b,
      fail: () => assert.fail('no'),
      hang: () => new Promise(() => undefined),
    });
    assert.equal(await view.call('add', 1, 2), 3);
    await assert.rejects(view.call('fail'), /no/);
    const hanging = view.call('hang');
    view.close();
    await assert.rejects(hanging, /closed/);
  });
});
