import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { seededRandom } from '../../src/core/base/random';
import { readBaked } from '../../src/core/io/baked/readBaked';
import { isText } from '../../src/core/io/baked/section';
import { gridOf, xOf, zOf } from '../../src/core/model/heightfield/grid';
import { readHeights, writeHeights } from '../../src/core/model/heightfield/heights';
import { scriptFormat } from '../../src/core/model/nodes/nodeDoc';
import { writeDocument } from '../../src/core/records/writeDocument';
import { scriptGraph } from '../support/nodeGraphs';
import { groundHeight } from '../../src/core/scene/terrain/ground';
import { folderWith, hillfort } from '../support/files';
import { linkTo } from '../support/link';
import {
  BLUE,
  GREEN,
  RED,
  TEXTURED_LEVEL,
  texturedProject,
  YELLOW,
} from '../support/texturedProject';
import { until } from '../support/until';
import { mutations, resealed } from '../unit/io/support';
import { buildViewer, readPpm, runViewer, startDriver } from './cViewer';
import {
  assertMatrix,
  assertPlaces,
  baked,
  bakedSample,
  CAMERA,
  damagedCopies,
  needs,
  SAMPLE_LEVEL,
  screenshotPath,
} from './sample';

const fileWith = (bytes) => join(folderWith({ 'a.level.bin': bytes }), 'a.level.bin');

/** Copies with one wild number each, in any column, whose checksums hold. */
function* withWildNumbers(bytes, rounds) {
  const random = seededRandom(7);
  const pick = (list) => list[Math.floor(random() * list.length)];
  for (let round = 0; round < rounds * Number(process.env.HILLFORT_FUZZ ?? 1); round++) {
    const copy = Uint8Array.from(bytes);
    const columns = readBaked(copy).sections.flatMap(({ columns }) => [...columns.values()]);
    const { values } = pick(
      columns.filter((column) => !isText(column) && column.values.length > 0),
    );
    values[Math.floor(random() * values.length)] = pick([
      -2,
      -1,
      0,
      1,
      7,
      1e5,
      2 ** 31,
      NaN,
      Infinity,
    ]);
    yield resealed(copy);
  }
}

describe('the C viewer', function () {
  this.timeout(300_000);
  let built, sample, yard, viewer;

  before(async function () {
    built = needs(this, buildViewer);
    sample = await bakedSample();
    yard = await baked(folderWith(await texturedProject()), TEXTURED_LEVEL);
  });

  afterEach(async () => {
    const running = viewer;
    viewer = undefined;
    await running?.close();
  });

  async function screenshot(name, args, { position, target }, env) {
    const file = join(folderWith(), 'shot.ppm');
    const camera = ['--camera', [...position, ...target].join(), '--screenshot', file];
    const { status, output } = await runViewer(built, [...args, ...camera], env);
    assert.equal(status, 0, output);
    const image = readPpm(file);
    writeFileSync(screenshotPath(name), encode(image));
    return image;
  }

  it('has every doodad and entity of the sample where the Scene has it', async () => {
    viewer = startDriver(built);
    assert.equal(await viewer.ask('load', sample.file), null);
    const places = await viewer.places();
    assertPlaces(places, sample.scene);
    for (const [id, { archetype }] of sample.scene.entities)
      assert.equal(places.parts[id], archetype.visuals('game').length, id);
    assert.equal(await viewer.ask('draw'), 0);
  });

  it('opens the gate when the player steps on the plate, and not before', async () => {
    viewer = startDriver(built);
    await viewer.ask('load', sample.file);
    const closed = (await viewer.places()).entities.gate;
    const [x, , z] = sample.scene.entities.get('plate').world.position;
    await viewer.ask('walk', x + 3, z);
    await viewer.ask('play', 1);
    assertMatrix((await viewer.places()).entities.gate, closed, 'The gate');
    await viewer.ask('walk', x, z);
    await viewer.ask('play', 2.5);
    assertMatrix(
      (await viewer.places()).entities.gate,
      closed.with(13, closed[13] - 3.7),
      'The gate',
    );
    assert.deepEqual(viewer.printed.slice(1), ['The camp gate is open.']);
  });

  it("lets a script read, move and destroy entities, and set their components' variables", async () => {
    const { doc } = scriptGraph(
      {
        start: 'beginPlay',
        move: ['setPosition', { position: [1, 2, 3] }],
        set: ['setComponentVariable', { component: 'mover', variable: 'offset', value: [0, 7, 0] }],
        get: ['getComponentVariable', { component: 'mover', variable: 'offset' }],
        say: 'print',
        wait: ['delay', { duration: 1 }],
        end: 'destroy',
      },
      ...['start.then move.in', 'move.then set.in', 'set.then say.in', 'get.value say.text'],
      ...['say.then wait.in', 'wait.completed end.in'],
    );
    const components = { mover: { type: 'mover' }, script: { type: 'script', script: 'act' } };
    const entities = { lift: { components }, rider: { parent: 'lift', position: [0, 1, 0] } };
    const project = folderWith({
      'hillfort.json': '{}',
      'a.level.json': JSON.stringify({ format: 1, entities }),
      'Scripts/act.script.json': writeDocument(scriptFormat, doc),
    });
    viewer = startDriver(built);
    await viewer.ask('load', (await baked(project, 'a.level.json')).file);
    await viewer.ask('play', 0.5);
    assert.deepEqual((await viewer.places()).entities.rider.slice(12, 15), [1, 3, 3]);
    assert.match(viewer.printed.join('\n'), /^\W?0\W+7\W+0\W?$/);
    await viewer.ask('play', 1);
    assert.deepEqual((await viewer.places()).entities, {});
  });

  it('draws the sample', async () => {
    const { width, height, data } = await screenshot('c', [sample.file], CAMERA);
    assert.deepEqual([width, height], [CAMERA.width, CAMERA.height]);
    const at = (x, y) => data.subarray(3 * (y * width + x));
    const [roof, lake, grass] = [at(925, 245), at(60, 270), at(750, 560)];
    assert.ok(roof[0] > 1.5 * roof[1] && lake[2] > 1.5 * lake[0] && grass[1] > 1.5 * grass[2]);
  });

  it('draws each format of image the right way up, and leaves out clear pixels', async () => {
    const camera = { position: [0, 1, 8], target: [0, 1, 0] };
    const { width, height, data } = await screenshot('c-textures', [yard.file], camera);
    const perMetre = height / 2 / (8 * Math.tan((25 * Math.PI) / 180));
    const hue = (color) => [...color].map((value) => value > 0.5 * Math.max(...color));
    const hueAt = (x, y) => {
      const at =
        3 * (Math.round(height / 2 - y * perMetre) * width + Math.round(width / 2 + x * perMetre));
      return hue(data.subarray(at, at + 3));
    };
    const corners = (x) => [
      hueAt(x - 0.5, 0.5),
      hueAt(x + 0.5, 0.5),
      hueAt(x - 0.5, -0.1),
      hueAt(x + 0.5, -0.1),
    ];
    const sky = [true, true, true];
    assert.deepEqual(corners(-3), [RED, GREEN, BLUE, YELLOW].map(hue));
    assert.deepEqual(corners(0), [RED, GREEN, BLUE, YELLOW].map(hue));
    assert.deepEqual(corners(3), [...[RED, GREEN, BLUE].map(hue), sky]);
  });

  it('names the file and the cause when it cannot be used', async () => {
    hillfort(yard.project, 'bake', TEXTURED_LEVEL);
    const files = [
      ...Object.values(damagedCopies(yard.bytes)).map(fileWith),
      join(yard.project, 'Levels/yard.level.bin'),
    ];
    const causes = [/not a baked level/, /cut short/, /checksum/, /checksum/, /--assets/];
    for (const [index, file] of files.entries()) {
      const { status, output } = await runViewer(built, [file]);
      assert.equal(status, 1, output);
      assert.ok(output.startsWith(`${file}: `), output);
      assert.match(output, causes[index]);
    }
  });

  it('refuses or draws a file with seeded damage behind sound checksums', async () => {
    viewer = startDriver(built);
    const [file, verdicts] = [fileWith(''), new Set()];
    const copies = [
      withWildNumbers(yard.bytes, 150),
      [...mutations(yard.bytes, 60, 3, 6000)].map(resealed),
      withWildNumbers(sample.bytes, 5),
    ];
    for (const bytes of copies.flatMap((some) => [...some])) {
      writeFileSync(file, bytes);
      const problem = await viewer.ask('load', file);
      verdicts.add(problem);
      if (problem) continue;
      await viewer.ask('play', 0.05);
      await viewer.ask('draw');
    }
    assert.ok(verdicts.has(null) && [...verdicts].some((text) => /a row refers/.test(text)));
  });

  it('outlasts a server that sends nonsense, and says what was wrong', async () => {
    const frame = (bytes) => {
      const head = Buffer.from([0x82, 127, 0, 0, 0, 0, 0, 0, 0, 0]);
      head.writeUInt32BE(bytes.length, 6);
      return Buffer.concat([head, bytes]);
    };
    const greeted = (...bytes) => Buffer.concat([Buffer.from('HTTP/1.1 101 OK\r\n\r\n'), ...bytes]);
    const cases = [
      [Buffer.alloc(5000, 'x'), /refuses the connection/],
      [greeted(Buffer.from([0x82, 127]), Buffer.alloc(8, 255)), /too large/],
      [greeted(frame(damagedCopies(yard.bytes)['a flipped bit in a section'])), /checksum/],
      [greeted(frame(yard.bytes)), /another version/],
      [greeted(frame(yard.bytes).subarray(0, 999)), /has gone/],
    ];
    let answer;
    const server = createServer((socket) =>
      socket.on('error', () => {}).once('data', () => socket.end(answer)),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    try {
      viewer = startDriver(built, {
        HILLFORT_LINK: `ws://127.0.0.1:${server.address().port}/token`,
      });
      for (const [bytes, cause] of cases) {
        answer = bytes;
        await until(async () => cause.test(await viewer.ask('link')));
      }
    } finally {
      server.close();
    }
  });

  describe('on the live link', () => {
    let editor;
    beforeEach(async () => (editor = await linkTo(join(sample.project, SAMPLE_LEVEL))));
    afterEach(() => editor.close());

    /** Polls the link until the viewer has all that the editor has. */
    const caughtUp = (more = async () => {}) =>
      until(async () => {
        assert.equal(await viewer.ask('link'), null);
        assertPlaces(await viewer.places(), editor.scene());
        await more();
        return true;
      });

    it('gets a move, a field, a new and a removed entity, and a hill', async () => {
      viewer = startDriver(built, { HILLFORT_LINK: editor.url, HILLFORT_START: '100.5 3 -7' });
      await caughtUp();
      const { player, scenery } = await viewer.places();
      assert.deepEqual(player.slice(12, 15), [100.5, 3, -7]);

      await viewer.ask('play', 0.1);
      viewer.printed.length = 0;
      editor.update('plate', { position: [120, 0, 90], rotation: [0, 30, 0] });
      await caughtUp();
      editor.update('gate', { components: { mover: { duration: 9 } } });
      await caughtUp(async () => assert.equal(await viewer.ask('number gate mover duration'), 9));
      editor.update('spare', { object: 'plate', parent: 'gate', position: [1, 2, 3] });
      editor.update('plate', undefined);
      await caughtUp();
      editor.edit((level) => {
        const node = level.graphNodes.get('beat-1');
        return { ...level, graphNodes: level.graphNodes.set('beat-1', { ...node, wait: 7 }) };
      });
      // The summit is far from water and walls, whose meshes would need a whole level.
      const heights = readHeights(editor.level);
      const summit = heights.indexOf(heights.reduce((a, b) => Math.max(a, b)));
      const grid = gridOf(editor.level);
      const [x, z] = [
        xOf(grid, summit % grid.width) + 0.2,
        zOf(grid, Math.floor(summit / grid.width)),
      ];
      editor.edit((level) => writeHeights(level, heights.with(summit, heights[summit] + 5)));
      const expected = groundHeight(editor.scene().level, x, z);
      await caughtUp(async () =>
        assert.ok(Math.abs((await viewer.ask('ground', x, z)) - expected) < 1e-3),
      );
      await viewer.ask('play', 0.1);
      assert.deepEqual(viewer.printed, [], 'A whole level would have begun play again');
      const places = await viewer.places();
      assert.deepEqual([places.parts.gate, places.parts.spare, places.scenery], [1, 1, scenery]);
      assert.equal(await viewer.ask('draw'), 0);
    });

    it('tells the editor where the player is, and finds an editor that has restarted', async () => {
      viewer = startDriver(built, { HILLFORT_LINK: editor.url });
      await caughtUp();
      await viewer.ask('walk', 100.25, 80);
      await caughtUp(async () => assert.equal(editor.status.players[0].position[0], 100.25));
      await editor.close();
      await until(async () => (await viewer.ask('link')) !== null);
      editor = await linkTo(join(sample.project, SAMPLE_LEVEL), { url: editor.url });
      editor.update('plate', { position: [50, 0, 60] });
      await caughtUp();
      assert.equal((await viewer.places()).player[12], 100.25);
    });

    it('says that a wrong token is refused', async () => {
      viewer = startDriver(built, { HILLFORT_LINK: `${editor.url}0` });
      await until(async () => /refuses this address/.test(await viewer.ask('link')));
    });

    it('draws the same from the link as from the file', async () => {
      const linked = await screenshot('c-linked', [], CAMERA, { HILLFORT_LINK: editor.url });
      const { data } = await screenshot('c', [sample.file], CAMERA);
      const differing = data.filter((byte, at) => Math.abs(byte - linked.data[at]) > 8).length;
      assert.ok(differing < data.length / 1000, `${differing} bytes differ`);
    });
  });
});
