import assert from 'node:assert/strict';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { readBaked } from '../../../src/core/io/baked/readBaked';
import { rowsOf } from '../../../src/core/io/baked/rows';
import { connectLink } from '../../../src/node/runtime';
import { linkTo } from '../../support/link';
import { until } from '../../support/until';

const SAMPLE = 'sample/Levels/outpost.level.json';

describe("the live link's server", () => {
  let editor;
  beforeEach(async () => (editor = await linkTo(SAMPLE)));
  afterEach(() => editor.close());

  function connect(query = '') {
    const socket = new WebSocket(editor.url + query);
    const messages = [];
    socket.on('message', (bytes) => messages.push(readBaked(bytes).sections));
    return { socket, messages, next: () => until(() => messages.shift()) };
  }
  const rows = (sections, kind) => rowsOf(sections.find((section) => section.kind === kind));
  const isWhole = (sections) => rows(sections, 'link')[0].whole;

  it('sends the whole level, and then only what an edit changed', async () => {
    const { next } = connect();
    assert.deepEqual(rows(await next(), 'link'), [{ version: 1, whole: true, level: editor.file }]);
    editor.update('extra', { position: [1, 2, 3] });
    assert.deepEqual(
      (await next()).map(({ kind, rows }) => [kind, rows]),
      [
        ['link', 1],
        ['entities', 1],
      ],
    );
    editor.update('extra', undefined);
    assert.deepEqual(rows(await next(), 'removed'), [{ id: 'extra' }]);
  });

  it('leaves out the components of what has only moved, for a game that keeps them', async () => {
    const [keeping, plain] = [connect('?keep=1'), connect()];
    await Promise.all([keeping.next(), plain.next()]);
    const sent = async ({ next }) => {
      const sections = await next();
      return [rows(sections, 'entities')[0].kept, rows(sections, 'components').length];
    };
    editor.update('lamp', { components: { it: { type: 'light' } } });
    assert.deepEqual(
      [await sent(keeping), await sent(plain)],
      [
        [false, 1],
        [undefined, 1],
      ],
    );
    editor.update('lamp', { position: [1, 2, 3] });
    assert.deepEqual(
      [await sent(keeping), await sent(plain)],
      [
        [true, 0],
        [undefined, 1],
      ],
    );
  });

  it('is on loopback, and refuses a wrong token, a wrong preset and a ninth game', async () => {
    assert.match(editor.url, /^ws:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}$/);
    const refusal = async (url) => (await once(new WebSocket(url), 'error'))[0].message;
    const bare = editor.url.slice(0, -32);
    for (const url of [bare, bare + '0'.repeat(32), `${bare}hillfort.json`])
      assert.match(await refusal(url), /403/);
    assert.match(await refusal(`${editor.url}?preset=other`), /400/);
    for (let game = 0; game < 8; game++) await once(connect().socket, 'open');
    assert.match(await refusal(editor.url), /503/);
  });

  it("hears where the player is, in the game's axes, and ignores all else", async () => {
    const { socket, next, messages } = connect('?preset=unreal');
    await next();
    const noise = [
      'player 1 2',
      'player a b c',
      'player 1 2 1e99',
      'read hillfort.json',
      Buffer.of(0, 255),
    ];
    for (const text of ['player 100 200 300', ...noise]) socket.send(text);
    await until(() => editor.status.players.length > 0);
    assert.deepEqual(editor.status, { games: 1, players: [{ position: [1, 3, 2] }] });
    socket.send('x'.repeat(2000));
    await until(() => editor.status.games === 0);
    assert.deepEqual(messages, []);
  });

  it('serves one game while another babbles and reads nothing, and lets that one catch up', async () => {
    const [stuck, sound] = [connect(), connect()];
    await Promise.all([stuck.next(), sound.next()]);
    stuck.socket.pause();
    for (let said = 0; said < 3000; said++) stuck.socket.send('player 1 2 3');
    const edits = 40;
    for (let edit = 1; edit <= edits; edit++) {
      // Together they are more than the system will buffer.
      editor.update('extra', { name: 'x'.repeat(1e6), position: [edit, 0, 0] });
      const [bytes] = await once(sound.socket, 'message');
      assert.equal(rows(readBaked(bytes).sections, 'entities')[0].position[0], edit);
    }
    stuck.socket.resume();
    await until(() => rows(stuck.messages.at(-1), 'entities')[0].position[0] === edits);
    assert.ok(stuck.messages.length < edits, 'none were joined');
  });

  it('numbers the meshes of a change as the whole level did, and sends that again for a new one', async () => {
    const { next } = connect('?assets=1');
    const looks = rows(await next(), 'meshes').map(({ look }) => look);
    const [id, { object }] = editor.level.entities
      .sorted()
      .find(([, { object }]) => object === 'tower');
    editor.update(id, { position: [200, 0, 200] });
    const moved = await next();
    assert.ok(rows(moved, 'meshInstances').some(({ mesh }) => looks[mesh] === `object:${object}`));
    assert.ok(rows(moved, 'shapes').length > 0);
    assert.ok(rows(moved, 'shapes').every(({ entityRow }) => entityRow >= 0));

    const wholes = [];
    const solid = (size) => ({ components: { it: { type: 'solid', size } } });
    for (const fields of [solid([1, 1, 1]), { position: [5, 0, 5] }, solid([2, 1, 1])]) {
      editor.update('block', fields);
      wholes.push(isWhole(await next()));
    }
    assert.deepEqual([wholes, editor.problems], [[true, false, true], []]);
  });

  it('sends the level again when a file that it was made from changes, and not for any other', async () => {
    const { next } = connect();
    await next();
    const { catalog } = editor.project;
    editor.link.refresh(structuredClone(catalog), ['game.log']);
    editor.update('extra', {});
    assert.equal(isWhole(await next()), false);
    editor.link.refresh(catalog, ['Scripts']);
    assert.equal(isWhole(await next()), true);
  });

  it('is found again by the client, which catches up', async () => {
    const [updates, connections] = [[], []];
    const link = connectLink(editor.url, {
      retryAfter: 0.02,
      onUpdate: (update) => updates.push(update),
      onConnection: (isConnected) => connections.push(isConnected),
      onError: assert.ifError,
    });
    try {
      await until(() => updates.length === 1);
      const { url } = editor;
      await editor.close();
      editor = await linkTo(SAMPLE, { url });
      editor.update('extra', { name: 'Meanwhile' });
      await until(() => updates.at(-1).playable.level.entities.get('extra'));
      assert.deepEqual([updates[1].isWhole, connections], [true, [true, false, true]]);
      link.sendPlayer([1, 2, 3], [0, 0, -1]);
      await until(() => editor.status.players.length > 0);
      assert.deepEqual(editor.status.players, [{ position: [1, 2, 3], forward: [0, 0, -1] }]);
    } finally {
      link.close();
    }
  });
});
