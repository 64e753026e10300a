import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { sampleWith, writeFiles } from '../support/files';
import { scriptJson, withScript } from '../support/game';
import { block, startAt } from '../support/navigation';
import { skinnedPost } from '../support/skinnedModel';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const FILE = 'Levels/yard.level.json';
const YARD = {
  format: 1,
  entities: {
    start: {
      object: 'start',
      position: [-3, 0, 9],
      components: { start: { health: 10_000 }, ...withScript('ring') },
    },
    sentry: { object: 'sentry', position: [0, 0, -9], rotation: [0, 180, 0] },
    hut: { object: 'hut', position: [5, 0, -2] },
    block: { position: [-4, 0, -4], components: { it: { type: 'solid', size: [1.5, 2.5, 1] } } },
    mill: { components: { hum: { type: 'sound', file: 'hum.wav', loop: true } } },
  },
  doodads: { '-1_0': [['oak', -3, 0, 15.5]] },
};
const RING = scriptJson(
  {
    go: 'beginPlay',
    ring: ['playSound', { sound: 'broken.ogg' }],
    me: 'getPlayer',
    wave: ['playAnimation', { clip: 'juggle' }],
  },
  ['go > ring', 'ring > wave', 'me.entity > wave.target'],
);

const post = (position, more = {}) => ({
  position,
  components: { mesh: { type: 'skeletalMesh', model: 'post.glb' }, ...more },
});
/** The way north leads over a checkpoint, behind a sentry's back and into a fire. */
const LANE = {
  format: 1,
  entities: {
    start: startAt([0, 0, 0], { view: 'thirdPerson' }),
    swaying: post([-2, 0, -3]),
    bowing: post([2, 0, -3], withScript('bow')),
    flag: { object: 'checkpoint', position: [0, 0, -6] },
    sentry: { object: 'sentry', position: [7, 0, -12], rotation: [0, -90, 0] },
    end: block([0, 0, -17], [6, 3, 1]),
    fire: { position: [0, 0, -16], components: { burn: { type: 'damage', range: 3, rate: 40 } } },
  },
};
const BOW = scriptJson({ go: 'beginPlay', bow: ['playAnimation', { clip: 'Bow', mode: 'loop' }] }, [
  'go > bow',
]);

/** A second of a low tone, as an 8-bit WAV file. */
function hum() {
  const rate = 8000;
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  const fields = { 4: 36 + rate, 16: 16, 20: 0x10001, 24: rate, 28: rate, 32: 0x80001, 40: rate };
  for (const [offset, value] of Object.entries(fields)) header.writeUInt32LE(value, Number(offset));
  const samples = Uint8Array.from({ length: rate }, (_, at) => 128 + 100 * Math.sin(at / 6));
  return Buffer.concat([header, samples]);
}

describe('a sentry, a player and a sound', () => {
  let window, view;
  const camera = () => view.look(({ editor }) => editor.viewport.rig.camera.position.toArray());
  const playerZ = () => view.look(({ editor }) => editor.viewport.rig.pose.focus[2]);
  /** How many pieces of ground the editor tints as seen. */
  const tinted = () =>
    view.look(
      ({ editor }) =>
        editor.viewport.helpers.getObjectByName('Sight cones').children[0]?.geometry.attributes
          .position.count,
    );

  before(async () => {
    const folder = sampleWith();
    for (const part of ['Tests', 'Levels']) rmSync(join(folder, part), { recursive: true });
    writeFiles(folder, {
      [FILE]: JSON.stringify(YARD),
      'Scripts/ring.script.json': JSON.stringify(RING),
      'Levels/lane.level.json': JSON.stringify(LANE),
      'Scripts/bow.script.json': JSON.stringify(BOW),
      'post.glb': await skinnedPost(),
      'hum.wav': hum(),
      'broken.ogg': 'no sound',
    });
    window = await Workbench.open(folder, { file: FILE, width: 1400 });
    view = await window.levelView();
  });
  after(() => window.close());

  it('tints what the sentry sees, and more of it once a block is out of the way', async () => {
    await view.viewMode('Triggers and Ranges');
    await until(tinted);
    const before = await tinted();
    await view.click([0, 1.1, -9]);
    await window.screenshot('characters-cone');
    await view.click([-4, 2.5, -4]);
    await view.fill('Position z', -14);
    await until(async () => (await tinted()) > before);
  });

  it('plays a sound', async () => {
    await view.frame.evaluate(() => {
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function () {
        globalThis.playing = this;
        start.call(this);
      };
    });
    await view.frame.locator('canvas.viewport').focus();
    await window.keyboard.press('Alt+p');
    await view.frame.getByRole('timer').waitFor();
    await until(() => view.frame.evaluate('window.playing?.context.currentTime > 0'));
    await window.screenshot('characters-start');
  });

  it('is seen and chased by a sentry whose legs move', async () => {
    const puppets = () =>
      view.look(({ editor }) =>
        editor.viewport.scene.getObjectByName('Cast').children.map((puppet) => {
          let swing = 0;
          puppet.traverse(({ rotation }) => (swing = Math.max(swing, Math.abs(rotation.x))));
          return { z: puppet.position.z, swing };
        }),
      );
    await view.frame.locator('canvas.viewport').focus();
    await window.keyboard.down('w');
    await until(async () => (await puppets()).every(({ z }) => z < 4));
    await window.keyboard.up('w');
    await until(async () =>
      (await puppets()).some(({ z, swing }) => z > -7 && z < -1 && swing > 0.3),
    );
    await window.keyboard.press('p');
    await window.screenshot('characters-chase');
    await until(() => view.frame.evaluate('window.playing.context.state === "suspended"'));
  });

  it('looks from above, and then from its own eyes', async () => {
    await window.keyboard.press('c');
    await until(async () => (await camera())[1] > 20);
    await window.keyboard.press('c');
    await until(async () => (await camera())[1] < 1.7);
    await window.screenshot('characters-first-person');
    await window.keyboard.press('Escape');
    await until(() => view.frame.evaluate('window.playing.context.state === "closed"'));
  });

  it('has warned of a damaged sound and a missing clip', async () => {
    if (!(await view.frame.getByRole('log').isVisible()))
      await view.button('toggleConsole').click();
    for (const hasText of ['broken.ogg is damaged', 'has no clip "juggle"'])
      await view.frame.locator('.console-line', { hasText }).first().waitFor();
  });

  it('bends skinned models, by the clip that their name picks and by a script', async () => {
    const tops = () =>
      view.look(({ editor }) => {
        const found = [];
        editor.viewport.scene.getObjectByName('Cast').traverse((mesh) => {
          if (!mesh.isSkinnedMesh) return;
          // Reading a model without normals numbers its vertices anew.
          const { position } = mesh.geometry.attributes;
          const top = Array.from({ length: position.count }).findIndex(
            (_, at) => position.getX(at) < 0 && position.getY(at) > 1.5 && position.getZ(at) > 0,
          );
          found.push(mesh.localToWorld(mesh.getVertexPosition(top, mesh.position.clone())));
        });
        return found.sort((a, b) => a.x - b.x).map(({ x, z }) => ({ x, z }));
      });
    await window.openFile('Levels/lane.level.json');
    await until(async () => (await (view = await window.levelView()).records('entities')).flag);
    await view.button('play').click();
    // At rest, that vertex is 0.2 m west and south of its post.
    await until(async () => {
      const { x, z } = (await tops())[1];
      // Bow fades in over Idle, which bends it sideways.
      return z < -3.2 && Math.abs(x - 1.8) < 0.05;
    });
    await until(async () => (await tops())[0].x < -2.6);
    await window.screenshot('characters-skinned');
  });

  it('is heard behind the back of a sentry, who comes to look', async () => {
    const sentryX = () =>
      view.look(({ editor }) =>
        Math.max(
          ...editor.viewport.scene.getObjectByName('Cast').children.map((each) => each.position.x),
        ),
      );
    assert.equal(await sentryX(), 7);
    await view.frame.locator('canvas.viewport').focus();
    for (const key of ['Shift', 'w']) await window.keyboard.down(key);
    await until(async () => (await playerZ()) < -13);
    for (const key of ['w', 'Shift']) await window.keyboard.up(key);
    await until(async () => (await sentryX()) < 6);
  });

  it('dies, and comes back at the checkpoint', async () => {
    await view.frame.getByText('You died.').first().waitFor();
    await until(async () => Math.abs((await playerZ()) + 6) < 0.5);
    await window.screenshot('characters-respawn');
    await window.keyboard.press('Escape');
  });

  it("previews the sentry's run, and opens its script", async () => {
    await window.openFile('Objects/sentry/editor.xml');
    const editor = await window.view('.measures');
    await editor.choose('Animation', 'run');
    const canvas = editor.frame.locator('canvas.viewport');
    const first = await canvas.screenshot();
    await until(async () => !first.equals(await canvas.screenshot()));
    await window.screenshot('characters-preview');
    await window.openFile('Scripts/starter/sentry.script.json');
    await (await window.view('.react-flow')).frame.getByText('On Lose Sight').first().waitFor();
    await window.screenshot('characters-script');
    assert.deepEqual(window.errors, []);
  });
});
