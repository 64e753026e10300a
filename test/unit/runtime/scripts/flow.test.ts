import assert from 'node:assert/strict';
import { play, scriptOf, withScript } from '../../../support/game';

const say = (text) => ['print', { text }];
const on = (event) => ['receiveEvent', { event }];

/** Plays one script on the entity `box`. `send` fires events at it, a tick each. */
async function playing(nodes, wires, variables) {
  const session = await play(
    { entities: { box: { position: [9, 0, 9], components: withScript('main') } } },
    { main: scriptOf(nodes, wires, variables) },
  );
  const send = (...events) =>
    events.map((event) => (session.game.send(event), session.run(0))).at(-1);
  return { ...session, send };
}

describe('flow nodes', () => {
  it('Begin Play runs once, before Tick, which runs each step', async () => {
    const { run } = await playing(
      { tick: 'tick', begin: 'beginPlay', a: say('begin'), b: 'print' },
      ['begin > a', 'tick > b', 'tick.deltaSeconds > b.text'],
    );
    assert.deepEqual(run(2 / 60), ['begin', '0.0167', '0.0167']);
  });

  it('Branch goes one way', async () => {
    for (const condition of [true, false]) {
      const { run } = await playing(
        { go: 'beginPlay', if: ['branch', { condition }], y: say('true'), n: say('false') },
        ['go > if', 'if.true > y', 'if.false > n'],
      );
      assert.deepEqual(run(0), [String(condition)]);
    }
  });

  it('Sequence finishes each output before the next, and a Delay does not hold it up', async () => {
    const { run } = await playing(
      {
        go: 'beginPlay',
        all: ['sequence', { count: 3 }],
        a: say('a'),
        a2: say('a2'),
        wait: 'delay',
        b: say('b'),
        c: say('c'),
      },
      [
        'go > all',
        'all.then2 > c',
        'all.then0 > a',
        'a > a2',
        'all.then1 > wait',
        'wait.completed > b',
      ],
    );
    assert.deepEqual(run(1), ['a', 'a2', 'c', 'b']);
  });

  it('Switch picks by text or number, else Default', async () => {
    const { game, run } = await playing(
      {
        go: on('pick'),
        which: ['switch', { value0: 'red' }],
        a: say('first'),
        b: say('second'),
        c: say('other'),
      },
      [
        'go > which',
        'go.payload > which.selection',
        'which.case0 > a',
        'which.case1 > b',
        'which.default > c',
      ],
    );
    for (const payload of [1, 'red', 0]) game.send('pick', payload);
    assert.deepEqual(run(0), ['second', 'first', 'other']);
  });

  it('For Loop includes both bounds, and runs no body when they cross', async () => {
    for (const [firstIndex, lastIndex, expected] of [
      [2, 4, ['2', '3', '4']],
      [0, 0, ['0']],
      [1, 0, []],
    ]) {
      const { run } = await playing(
        {
          go: 'beginPlay',
          loop: ['forLoop', { firstIndex, lastIndex }],
          each: 'print',
          end: say('done'),
        },
        ['go > loop', 'loop.loopBody > each', 'loop.index > each.text', 'loop.completed > end'],
      );
      assert.deepEqual(run(0), [...expected, 'done']);
    }
  });

  it('Break ends a For Loop after that turn, and Completed still runs', async () => {
    const { run } = await playing(
      {
        go: 'beginPlay',
        loop: ['forLoop', { lastIndex: 9 }],
        each: 'print',
        test: ['equal', { b: 1 }],
        if: 'branch',
        end: say('done'),
      },
      [
        'go > loop',
        'loop.loopBody > each',
        'loop.index > each.text',
        'each > if',
        'loop.index > test.a',
        'test.result > if.condition',
        'if.true > loop.break',
        'loop.completed > end',
      ],
    );
    assert.deepEqual(run(0), ['0', '1', 'done']);
  });

  it('While Loop reads its condition anew each turn', async () => {
    const { run } = await playing(
      {
        go: 'beginPlay',
        loop: 'whileLoop',
        n: ['getVariable', { variable: 'n' }],
        below: ['less', { b: 3 }],
        plus: ['add', { b: 1 }],
        set: ['setVariable', { variable: 'n' }],
        each: 'print',
      },
      [
        'go > loop',
        'n.value > below.a',
        'below.result > loop.condition',
        'loop.loopBody > set',
        'n.value > plus.a',
        'plus.result > set.value',
        'set > each',
        'set.value > each.text',
      ],
      { n: { type: 'integer' } },
    );
    assert.deepEqual(run(0), ['1', '2', '3']);
  });

  it('Do Once passes once until it is reset', async () => {
    for (const startClosed of [false, true]) {
      const { send } = await playing(
        { go: on('go'), reset: on('reset'), once: ['doOnce', { startClosed }], a: say('a') },
        ['go > once', 'reset > once.reset', 'once.completed > a'],
      );
      assert.equal(send('go', 'go', 'reset', 'go', 'go').length, startClosed ? 1 : 2);
    }
  });

  it('Gate starts closed, and opens, closes and toggles', async () => {
    const pins = ['enter', 'open', 'close', 'toggle'];
    const { send } = await playing(
      { ...Object.fromEntries(pins.map((pin) => [pin, on(pin)])), gate: 'gate', a: say('a') },
      [...pins.map((pin) => `${pin} > gate.${pin}`), 'gate.exit > a'],
    );
    assert.deepEqual(
      [['enter'], ['open', 'enter', 'enter'], ['close', 'enter'], ['toggle', 'enter']].map(
        (events) => send(...events).length,
      ),
      [0, 2, 2, 3],
    );
  });

  it('Flip Flop takes turns, through a reroute too', async () => {
    const { send } = await playing(
      { go: on('go'), bend: 'reroute', flip: 'flipFlop', a: 'print', b: say('b') },
      ['go > bend', 'bend.out > flip', 'flip.a > a', 'flip.isA > a.text', 'flip.b > b'],
    );
    assert.deepEqual(send('go', 'go', 'go'), ['true', 'b', 'true']);
  });

  it('a Delay that is entered again while waiting keeps its first time, and fires once', async () => {
    const { send, run } = await playing(
      { go: on('go'), wait: ['delay', { duration: 1 }], now: 'getGameTime', a: 'print' },
      ['go > wait', 'wait.completed > a', 'now.seconds > a.text'],
    );
    send('go');
    run(0.5);
    send('go');
    assert.deepEqual(run(3), ['1']);
  });

  const timers = [
    {
      go: on('go'),
      stop: on('stop'),
      die: on('die'),
      set: ['setTimer', { time: 1, looping: true }],
      clear: 'clearTimer',
      destroy: 'destroy',
      a: say('a'),
    },
    ['go > set', 'set.elapsed > a', 'stop > clear', 'die > destroy'],
  ];

  it('Set Timer loops, restarts when set again, and stops at Clear Timer', async () => {
    const { send, run } = await playing(...timers);
    send('go');
    assert.equal(run(2.5).length, 2);
    send('go');
    assert.equal(run(0.9).length, 2);
    send('stop');
    assert.equal(run(3).length, 2);
  });

  it('the timers of a destroyed owner never fire', async () => {
    const { send, run, game } = await playing(...timers);
    send('go', 'die');
    assert.deepEqual([run(3), game.world.actors.has('box')], [[], false]);
  });

  it('Call Event passes over a receiver whose owner an earlier one has destroyed', async () => {
    const { run } = await play(
      {
        settings: { scripts: ['first'] },
        entities: { box: { components: withScript('second') } },
      },
      {
        first: scriptOf(
          {
            go: 'beginPlay',
            call: ['callEvent', { event: 'e' }],
            done: say('done'),
            hear: on('e'),
            find: ['findByName', { name: 'box' }],
            kill: 'destroy',
          },
          ['go > call', 'call > done', 'hear > kill', 'find.entity > kill.target'],
        ),
        second: scriptOf({ hear: on('e'), a: say('ghost') }, ['hear > a']),
      },
    );
    assert.deepEqual(run(0), ['done']);
  });
});

describe('a script that never ends', () => {
  const cases = {
    'While Loop \\("spin"\\)': [
      { go: 'tick', spin: ['whileLoop', { condition: true }], flip: 'flipFlop' },
      ['go > spin', 'spin.loopBody > flip'],
    ],
    'Call Event \\("again"\\)': [
      {
        go: 'beginPlay',
        first: ['callEvent', { event: 'e' }],
        hear: on('e'),
        again: ['callEvent', { event: 'e' }],
      },
      ['go > first', 'hear > again'],
    ],
    'Add \\("sum"\\)': [
      { go: 'beginPlay', sum: 'add', a: 'print' },
      ['go > a', 'sum.result > sum.a', 'sum.result > a.text'],
    ],
  };
  for (const [name, parts] of Object.entries(cases)) {
    it(`stops at the budget and names ${name.replaceAll('\\', '')}, while the rest plays on`, async () => {
      const other = scriptOf({ go: 'tick', a: say('alive') }, ['go > a']);
      const { run, problems } = await play(
        { settings: { scripts: ['bad', 'other'] } },
        { bad: scriptOf(...parts), other },
      );
      assert.equal(run(0.1).length, 6);
      assert.equal(problems.length, 1);
      assert.match(
        problems[0],
        new RegExp(
          name.startsWith('Call')
            ? `(${name}|Receive Event \\("hear"\\)).*"bad"`
            : `${name}.*"bad"`,
        ),
      );
    });
  }

  it('stays turned off when Call Event sends its event, and the caller goes on', async () => {
    const { send, problems } = await playing(
      {
        bad: on('bad'),
        spin: ['whileLoop', { condition: true }],
        go: on('go'),
        call: ['callEvent', { event: 'bad' }],
        done: say('done'),
      },
      ['bad > spin', 'go > call', 'call > done'],
    );
    assert.deepEqual([send('bad', 'go'), problems.length], [['done'], 1]);
  });
});
