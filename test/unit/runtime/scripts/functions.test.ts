import assert from 'node:assert/strict';
import { ScriptDebugger } from '../../../../src/runtime/scripts/debugger';
import { catalogWith, play, scriptOf, withFunctions, withScript } from '../../../support/game';

const NUMBER = { type: 'number' };
const of = (type, name, more = {}) => [type, { function: name, ...more }];
const LEVEL = { settings: { scripts: ['main'] } };
const start = (scripts, level = LEVEL) => play(level, scripts, { catalog: catalogWith(scripts) });

/** It reads `n` after each inner call, which only a call's own values get right. */
const fibonacci = withFunctions(
  scriptOf(
    {
      go: 'beginPlay',
      call: of('callFunction', 'fib', { n: 10 }),
      say: 'print',
      entry: of('functionEntry', 'fib'),
      small: ['less', { b: 2 }],
      branch: 'branch',
      base: of('return', 'fib'),
      less1: ['subtract', { b: 1 }],
      less2: ['subtract', { b: 2 }],
      first: of('callFunction', 'fib'),
      second: of('callFunction', 'fib'),
      sum: 'add',
      end: of('return', 'fib'),
    },
    [
      'go > call',
      'call > say',
      'call.value > say.text',
      'entry > branch',
      'entry.n > small.a',
      'small.result > branch.condition',
      'branch.true > base',
      'entry.n > base.value',
      'branch.false > first',
      'first > second',
      'second > end',
      'entry.n > less1.a',
      'entry.n > less2.a',
      'less1.result > first.n',
      'less2.result > second.n',
      'first.value > sum.a',
      'second.value > sum.b',
      'sum.result > end.value',
    ],
  ),
  { fib: { inputs: { n: NUMBER }, outputs: { value: NUMBER } } },
);

describe('script functions', () => {
  it('take inputs, give outputs and can call themselves', async () => {
    assert.deepEqual((await start({ main: fibonacci })).run(0), ['55']);
  });

  it('return from within a loop', async () => {
    const main = withFunctions(
      scriptOf(
        {
          go: 'beginPlay',
          call: of('callFunction', 'first'),
          say: 'print',
          entry: of('functionEntry', 'first'),
          loop: ['forLoop', { firstIndex: 3, lastIndex: 9 }],
          end: of('return', 'first'),
          never: 'print',
        },
        [
          'go > call',
          'call > say',
          'call.index > say.text',
          'entry > loop',
          'loop.loopBody > end',
          'loop.index > end.index',
          'loop.completed > never',
        ],
      ),
      { first: { outputs: { index: NUMBER } } },
    );
    assert.deepEqual((await start({ main })).run(0), ['3']);
  });

  it("run in the target's copy of a script, else in a private one, and not on a target without it", async () => {
    const counter = withFunctions(
      scriptOf(
        {
          entry: of('functionEntry', 'bump'),
          old: ['getVariable', { variable: 'count' }],
          more: ['add', { b: 1 }],
          set: ['setVariable', { variable: 'count' }],
          say: 'print',
          go: 'beginPlay',
          hello: ['print', { text: 'begun' }],
        },
        [
          'entry > set',
          'old.value > more.a',
          'more.result > set.value',
          'set > say',
          'set.value > say.text',
          'go > hello',
        ],
        { count: { type: 'number', exposed: true } },
      ),
      { bump: {} },
    );
    const bump = of('callFunction', 'bump', { script: 'counter' });
    const main = scriptOf(
      {
        go: 'beginPlay',
        a: ['findByName', { name: 'a' }],
        b: ['findByName', { name: 'b' }],
        onA: bump,
        onB: bump,
        own: bump,
        again: bump,
      },
      [
        'go > onA',
        'a.entity > onA.target',
        'onA > onB',
        'b.entity > onB.target',
        'onB > own',
        'own > again',
      ],
    );
    const entities = { a: { components: withScript('counter', { count: 40 }) }, b: {} };
    const { run, problems } = await start({ main, counter }, { ...LEVEL, entities });
    assert.deepEqual(run(0), ['41', '1', '2', 'begun']);
    assert.deepEqual(problems, []);
  });

  for (const pure of [false, true]) {
    it(`stop endless recursion${pure ? ' of a pure function' : ''}, and name the call`, async () => {
      const main = withFunctions(
        scriptOf(
          {
            go: 'beginPlay',
            call: of('callFunction', 'f'),
            say: 'print',
            entry: of('functionEntry', 'f'),
            again: of('callFunction', 'f'),
            more: 'add',
            end: of('return', 'f'),
            tick: 'tick',
            alive: ['print', { text: 'alive' }],
          },
          [
            'tick > alive',
            'call.n > say.text',
            'again.n > more.a',
            'more.result > end.n',
            ...(pure ? ['go > say'] : ['go > call', 'entry > again', 'again > end']),
          ],
        ),
        { f: { pure, outputs: { n: NUMBER } } },
      );
      const { run, problems } = await start({ main });
      assert.deepEqual(run(0), ['alive']);
      assert.match(problems.join(), /^Call f \("again"\) in the script "main" never ends/);
    });
  }

  it('report one that is missing, and go on', async () => {
    const main = scriptOf({ go: 'beginPlay', call: of('callFunction', 'gone'), say: 'print' }, [
      'go > call',
      'call > say',
    ]);
    const { run, problems } = await start({ main });
    assert.deepEqual(run(0), ['Hello']);
    assert.deepEqual(problems, ['The script "main" has no function "gone".']);
  });

  it('are stepped into, over and out of by the debugger', async () => {
    const visits = async (...strides) => {
      const { game } = await start({ main: fibonacci });
      const debug = new ScriptDebugger(game);
      debug.breakpoints = new Map([['main', ['call']]]);
      game.tick();
      return strides.map((stride) => (debug.resume(stride), debug.stop.frames));
    };
    const nodes = (stops) => stops.map(([{ node }]) => node);
    assert.deepEqual(nodes(await visits('over')), ['say']);
    const stops = await visits('in', 'over', 'over', 'over', 'out');
    assert.deepEqual(nodes(stops), ['entry', 'branch', 'first', 'second', 'say']);
    assert.deepEqual(
      stops[1].map(({ title }) => title),
      ['Branch', 'Function fib', 'Call fib', 'Begin Play'],
    );
    assert.deepEqual(
      stops[1][0].event.map(({ name, value }) => [name, value]),
      [['n', 10]],
    );
  });
});

describe('lists and traces', () => {
  const printed = async (nodes, wires, variables, entities = {}) => {
    const main = scriptOf({ go: 'beginPlay', say: 'print', ...nodes }, wires, variables);
    const { run, problems } = await start({ main }, { ...LEVEL, entities });
    return [...run(0), ...problems];
  };
  const abb = { items: { type: 'list', of: { type: 'string' }, default: ['a', 'b', 'b'] } };
  const get = ['getVariable', { variable: 'items' }];

  it('For Each visits all with a tag, even while it destroys them', async () => {
    const entities = { a: { tags: ['coin'] }, b: {}, c: { tags: ['coin'] } };
    const nodes = { all: ['getAllWithTag', { tag: 'coin' }], each: 'forEach', end: 'destroy' };
    const wires = [
      'go > each',
      'all.entities > each.list',
      'each.loopBody > end',
      'each.item > end.target',
      'end > say',
      'each.item > say.text',
    ];
    assert.deepEqual(await printed(nodes, wires, undefined, entities), ['a', 'c']);
  });

  it('stops a list that doubles', async () => {
    const nodes = {
      get,
      loop: ['forLoop', { lastIndex: 99 }],
      pair: 'makeList',
      set: ['setVariable', { variable: 'items' }],
    };
    const wires = [
      'go > loop',
      'loop.loopBody > set',
      'get.value > pair.item0',
      'get.value > pair.item1',
      'pair.list > set.value',
    ];
    assert.match((await printed(nodes, wires, abb)).join(), /Set items .* over 10000 values/);
  });

  it('Line Trace passes a trigger, and finds the face of the first collider', async () => {
    const box = (x, type) => ({
      position: [x, 5, 0],
      components: { body: { type, size: [2, 2, 2] } },
    });
    const entities = { fog: box(3, 'trigger'), near: box(6, 'collider'), far: box(9, 'collider') };
    const trace = async (end) => {
      const nodes = {
        trace: ['lineTrace', { start: [0, 5, 0], end }],
        all: ['makeList', { count: 5 }],
      };
      const outputs = ['hit', 'hitEntity', 'location', 'normal', 'distance'].map(
        (pin, index) => `trace.${pin} > all.item${index}`,
      );
      return (
        await printed(
          nodes,
          ['go > trace', 'trace > say', 'all.list > say.text', ...outputs],
          undefined,
          entities,
        )
      )[0];
    };
    assert.equal(await trace([20, 5, 0]), '(true, near, (5, 5, 0), (-1, 0, 0), 5)');
    assert.equal(await trace([4, 5, 0]), '(false, , (4, 5, 0), (0, 0, 0), 4)');
  });
});
