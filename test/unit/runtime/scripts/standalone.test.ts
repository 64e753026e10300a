import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { scriptGraph } from '../../../support/nodeGraphs';

/** The shipped file, where there is nothing but the language: no console, no TextEncoder, no eval. */
const Hillfort = runInNewContext(
  `${readFileSync('dist/hillfort-scripts.js', 'utf8')}; Hillfort`,
  {},
  { contextCodeGeneration: { strings: false } },
);

function running(nodes, wires, functions = {}, options = {}) {
  const { doc } = scriptGraph(nodes, ...wires);
  const [printed, problems, alive] = [[], [], new Set(['box'])];
  const host = {
    describe: (id) => (alive.has(id) ? { name: 'Box', tags: [] } : undefined),
    destroy: (id) => alive.delete(id),
    print: (text) => printed.push(text),
    problem: (message) => problems.push(message),
    ...functions,
  };
  const row = {
    variables: { gold: { type: 'number', default: 3, game: true } },
    nodes: Object.fromEntries(doc.nodes),
    wires: Object.fromEntries(doc.wires),
  };
  const scripts = new Hillfort.Scripts(host, { scripts: { main: row }, ...options });
  scripts.attach('main', 'box');
  return { scripts, printed, problems };
}

describe('hillfort-scripts.js', () => {
  it('ticks 60 times a second at any frame rate', () => {
    for (const rate of [24, 60, 144]) {
      const { scripts, printed } = running({ tick: 'tick', say: 'print' }, ['tick.then say.in']);
      for (let frame = 0; frame < 2 * rate; frame++) scripts.update(Math.fround(1 / rate));
      assert.equal(printed.length, 120, `at ${rate}`);
    }
  });

  it('moves an entity by quaternions, and keeps what the node leaves alone', () => {
    let transform = { position: [1, 2, 3], quaternion: [0, 0, 0, 1], scale: [2, 2, 2] };
    const { scripts, problems } = running(
      { go: ['receiveEvent', { event: 'turn' }], set: ['setRotation', { rotation: [0, 180, 0] }] },
      ['go.then set.in'],
      { getTransform: () => transform, setTransform: (_, to) => (transform = to) },
    );
    scripts.send('turn');
    scripts.update(0);
    assert.deepEqual(problems, []);
    assert.deepEqual([...transform.position, ...transform.scale], [1, 2, 3, 2, 2, 2]);
    assert.equal(Math.abs(transform.quaternion[1]), 1);
  });

  it('stops the scripts of an entity that is destroyed', () => {
    const { scripts, printed } = running({ tick: 'tick', say: 'print', end: 'destroy' }, [
      'tick.then say.in',
      'say.then end.in',
    ]);
    scripts.update(0.5);
    assert.equal(printed.length, 1);
  });

  it('names once a function that the game lacks, and a script that is missing', () => {
    const { scripts, problems } = running({ tick: 'tick', show: 'showMessage' }, [
      'tick.then show.in',
    ]);
    scripts.attach('other');
    scripts.update(0.5);
    assert.equal(problems.length, 2);
    assert.match(problems.join(), /"other" is missing.*needs "showMessage"/);
  });

  it('stops a flow that never ends', () => {
    const { scripts, problems } = running({ start: 'beginPlay', again: 'branch' }, [
      'start.then again.in',
      'again.false again.in',
      'again.true again.in',
    ]);
    scripts.update(0);
    assert.match(problems.join(), /never ends/);
  });

  it('carries game variables from level to level', () => {
    assert.equal(running({}, []).scripts.gameVariables.gold, 3);
    assert.equal(running({}, [], {}, { gameVariables: { gold: 9 } }).scripts.gameVariables.gold, 9);
  });
});
