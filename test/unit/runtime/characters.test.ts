import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Box3, Vector3 } from 'three';
import { emptyCatalog } from '../../../src/core/model/catalog/catalog';
import { fieldsOf } from '../../../src/core/model/catalog/resolveComponents';
import { animator } from '../../../src/core/model/components/builtIn/animator';
import { gaitWeights, pickClips } from '../../../src/core/scene/characters/gaits';
import { limbsOf } from '../../../src/core/scene/characters/limbs';
import { Cast } from '../../../src/three/play/cast';
import { ChaseCamera } from '../../../src/three/play/chaseCamera';
import { PLAIN_FIGURE } from '../../../src/three/play/figure';
import { heardFrom } from '../../../src/three/play/speakers';
import { CameraRig } from '../../../webview/scene/cameraRig';
import { FigureModel } from '../../../src/three/models/figureModel';
import { GaitMixer } from '../../../src/three/models/gaitMixer';
import { Models } from '../../../src/three/models/models';
import { describeWithFixtures, fixture } from '../../support/files';
import { play, scriptJson, scriptOf, withScript } from '../../support/game';
import { levelOf } from '../../support/headlessEditor';
import { readBaked } from '../../../src/core/io/baked/readBaked';
import { bakedOf } from '../io/support';
import { until } from '../../support/until';
import { openSource } from '../../../src/core/review/language/openSource';
import { LEVEL, pretty, problemsOf, projectContextWith, START } from '../review/language/support';

const start = (fields = {}) => ({ components: { start: { type: 'playerStart', ...fields } } });
const near = (actual, expected, slack = 0.1) =>
  assert.ok(Math.abs(actual - expected) <= slack, `${actual} is not ${expected}`);
const modelsOf = (bytes, catalog = emptyCatalog) =>
  new Models({ read: async () => bytes, list: async () => [] }, catalog, () => undefined);
const ANIMATOR = fieldsOf(animator, {});

describe('the player', () => {
  it('has the speeds, jump and size of its start', async () => {
    const beam = {
      position: [0, 1.7, -6],
      components: { it: { type: 'collider', size: [9, 1, 1] } },
    };
    const fields = { walkSpeed: 3, runSpeed: 12, jumpHeight: 3, height: 1, radius: 0.2 };
    const { game, run } = await play({ entities: { start: start(fields), beam } });
    run(1, { x: 0, z: -1 });
    near(game.player.feet[2], -3);
    run(1, { x: 0, z: -1, run: true });
    near(game.player.feet[2], -15);
    run(0.55, { x: 0, z: 0, jump: true });
    near(game.player.feet[1], 3, 0.15);
    assert.ok(game.player.isAirborne);
  });

  it('can be an Object with a prefab, whose scripts run and whose colliders do not trip it', async () => {
    const lamp = {
      position: [0, 1, -1],
      components: { it: { type: 'collider' }, ...withScript('hi') },
    };
    const { project } = await projectContextWith({
      'Objects/hero/engine.xml': `<engine><component id="aura" type="trigger" size="4 4 4" />
        <component id="body" type="mesh" /><component id="hull" type="collider" size="9 9 9" />
        <component id="life" type="health" max="5" /><component id="walk" type="patrol" /></engine>`,
      'Prefabs/gear.level.json': pretty({ format: 1, entities: { lamp } }),
    });
    const hi = scriptOf({ go: 'beginPlay', me: 'self', say: 'print' }, [
      'go > say',
      'me.entity > say.text',
    ]);
    const entities = { start: start({ object: 'hero', prefab: 'gear' }) };
    const { game, run, positionOf, problems } = await play(
      { entities },
      { hi },
      { catalog: project.catalog },
    );
    assert.deepEqual(run(1, { x: 1, z: 0 }), ['player/lamp']);
    near(game.player.feet[0], 4.5);
    near(game.player.feet[1], 0);
    near(positionOf('player/lamp')[0], 5.5);
    assert.deepEqual(
      game.player.actor.components.map(({ type }) => type),
      ['trigger', 'mesh', 'health', 'collider'],
    );
    assert.deepEqual([game.world.getVariable('player', 'health', 'current'), problems], [100, []]);
  });
});

describe('the baked file', () => {
  it('has columns for the newer variables of a component only where they are used', async () => {
    const columnsWith = async (fields) => {
      const guard = { components: { walk: { type: 'patrol' }, hurt: { type: 'damage' } } };
      const baked = readBaked(
        await bakedOf(levelOf({ entities: { guard, start: start(fields) } })),
      );
      return ['damage', 'patrol', 'playerStart'].map((type) => {
        const { columns } = baked.sections.find(({ name }) => name === type);
        return [...columns.keys()].slice(5).join(' ');
      });
    };
    assert.deepEqual(await columnsWith({}), ['range rate team', 'start speed', 'health']);
    assert.equal((await columnsWith({ runSpeed: 9 }))[2], 'health runSpeed');
  });
});

describe('the camera in play', () => {
  /** How far behind the player it ends up, among balls of foliage at `[distance, radius]` on its way. */
  async function distanceWith(entities, balls = [], viewpoint = 'thirdPerson') {
    const { game } = await play({ entities: { start: start(), ...entities } });
    const { eyes } = game.player;
    const rig = new CameraRig(() => undefined);
    const awayFrom = (point) => Math.hypot(...point.map((at, axis) => at - eyes[axis]));
    const doodadsOn = ({ origin }) =>
      balls.map(([middle, radius], thing) => ({
        thing,
        distance: Math.abs(awayFrom(origin) - middle) - radius,
      }));
    new ChaseCamera(rig, game, doodadsOn).follow(viewpoint);
    return awayFrom(rig.camera.position.toArray());
  }
  const wallAt = (z) => ({
    wall: { position: [0, 4, z], components: { it: { type: 'collider', size: [9, 8, 0.2] } } },
  });

  it('stays in front of a wall, however close', async () => {
    near(await distanceWith({}), 7, 1e-6);
    near(await distanceWith(wallAt(4)), 3.85);
    assert.ok((await distanceWith(wallAt(0.5))) < 0.3);
    near(await distanceWith(wallAt(1), [], 'topDown'), 32, 1e-6);
    near(await distanceWith({}, [], 'firstPerson'), 0, 1e-6);
  });

  it('stays out of trees', async () => {
    near(await distanceWith({}, [[7, 2]]), 4.6, 1e-6);
    near(await distanceWith({}, [[1.5, 0.5]]), 7, 1e-6);
    const [brushed, far] = [
      [2, 1],
      [5, 1.5],
    ];
    near(await distanceWith({}, [brushed, far]), 0.6, 1e-6);
  });
});

describe('animation', () => {
  it('picks clips by their plainest names, unless told which', () => {
    const clips = [
      'Rig|Walk_Back',
      'Rig|WalkCycle_Left',
      'Rig|Walk',
      'Jump_Idle',
      'Idle_Loop',
      'Drunk',
    ];
    assert.deepEqual(pickClips(clips), {
      idle: 'Idle_Loop',
      walk: 'Rig|Walk',
      run: 'Rig|Walk',
      jump: 'Jump_Idle',
    });
    const { idle, run } = pickClips(clips, { idle: 'Gone', run: 'Drunk' });
    assert.deepEqual([idle, run], ['Idle_Loop', 'Drunk']);
  });

  it('blends by speed', () => {
    const at = (speed, isAirborne = false) =>
      Object.values(gaitWeights(ANIMATOR, speed, isAirborne));
    assert.deepEqual(at(0.5), [0.5, 0.5, 0, 0]);
    assert.deepEqual(at(3), [0, 0.75, 0.25, 0]);
    assert.deepEqual(at(9), [0, 0, 1, 0]);
    assert.deepEqual(at(9, true), [0, 0, 0, 1]);
  });

  it('swings the limbs of a figure, wider as it runs, and plays a clip over that', async () => {
    assert.deepEqual(
      limbsOf(PLAIN_FIGURE.parts).map(({ kind, side }) => `${kind} ${side}`),
      ['leg -1', 'leg 1', 'arm -1', 'arm 1'],
    );
    const figure = await FigureModel.ofParts(PLAIN_FIGURE.parts, modelsOf());
    const mixer = new GaitMixer(figure);
    const strideAt = (speed, scripted = undefined) => {
      const lengths = Array.from({ length: 60 }, () => {
        mixer.pose({ animator: ANIMATOR, speed, isAirborne: false, scripted }, 1 / 30);
        const { min, max } = new Box3().setFromObject(figure.object, true);
        return max.z - min.z;
      });
      return Math.max(...lengths.slice(30));
    };
    const [standing, walking, running] = [0, 2, 6].map((speed) => strideAt(speed));
    assert.ok(standing < 0.4 && walking > 0.9 && running > 1.3, `${[standing, walking, running]}`);
    assert.ok(strideAt(0, { clip: 'jump', mode: 'hold', elapsed: 9 }) > 0.9);
    assert.ok(strideAt(0, { clip: 'jump', mode: 'once', elapsed: 9 }) < 0.4);
  });

  it('a missing clip or sound is a finding', async () => {
    const waving = scriptJson({ go: 'beginPlay', wave: ['playAnimation', { clip: 'wave' }] }, [
      'go > wave',
    ]);
    const context = await projectContextWith({
      'hero.gltf': pretty({ asset: { version: '2.0' }, animations: [{ name: 'stroll' }] }),
      'Scripts/wave.script.json': pretty(waving),
    });
    const components = {
      look: { type: 'skeletalMesh', model: 'hero.gltf', animation: 'stroll' },
      clips: { type: 'animator', walk: 'strol' },
      voice: { type: 'sound', file: 'hello.ogg' },
      ...withScript('wave'),
    };
    const elsewhere = { components: { look: { type: 'skeletalMesh', animation: 'InUnreal' } } };
    const text = pretty({ format: 1, entities: { start: START, hero: { components }, elsewhere } });
    const problems = await problemsOf(openSource(LEVEL, text), context);
    const [script, typo, sound, ...others] = problems
      .filter(({ code }) => code.startsWith('missing'))
      .sort((a, b) => a.span.offset - b.span.offset);
    assert.match(
      script.message,
      /no clip "wave", which its script "wave" plays\. Its clips are stroll/,
    );
    assert.deepEqual([typo.code, typo.token, typo.fixes.length], ['missing-clip', '"strol"', 1]);
    assert.deepEqual([sound.code, sound.token, others], ['missing-file', '"hello.ogg"', []]);
  });
});

describeWithFixtures("Kenney's character", () => {
  it('has its clips picked and played, and a clip that it lacks is a warning', async () => {
    const models = modelsOf(readFileSync(fixture('real-files/models/kenney/character.glb')));
    const names = (await models.animated('hero.glb')).clips.map(({ name }) => name);
    assert.deepEqual(Object.values(pickClips(names)), ['idle', 'walk', 'walk', 'jump']);
    const hero = { components: { look: { type: 'skeletalMesh', model: 'hero.glb' } } };
    const { game, run } = await play({ entities: { hero } });
    const warnings = [];
    const cast = new Cast(
      game,
      models,
      () => undefined,
      (message) => warnings.push(message),
    );
    cast.note('hero');
    await until(() => (cast.update(new Set()), cast.isPosed('hero')));
    const widthAfter = async (clip) => {
      await cast.play({ kind: 'clip', entity: 'hero', clip, mode: 'hold' });
      run(2);
      cast.update(new Set());
      cast.object.updateMatrixWorld(true);
      return new Box3().setFromObject(cast.object, true).getSize(new Vector3()).x;
    };
    assert.ok(Math.abs((await widthAfter('jump')) - (await widthAfter('juggle'))) > 0.02);
    assert.deepEqual(warnings, ['Play Animation: the model of hero has no clip "juggle".']);
  });
});

describe('sound', () => {
  it('components and Play Sound cue whoever listens', async () => {
    const ring = scriptOf({ go: 'beginPlay', ring: ['playSound', { sound: 'bell.wav' }] }, [
      'go > ring',
    ]);
    const components = {
      hum: { type: 'sound', file: 'hum.ogg', loop: true },
      ...withScript('ring'),
    };
    const { game, run } = await play({ entities: { mill: { components } } }, { ring });
    const cues = [];
    game.world.onCue(({ file, volume, adjusts }) => cues.push([file, volume, !!adjusts]));
    run(1);
    game.world.setVariable('mill', 'sound', 'volume', 0.5);
    game.world.destroy('mill');
    assert.deepEqual(cues, [
      ['bell.wav', 1, false],
      ['hum.ogg', 1, false],
      ['hum.ogg', 0.5, true],
      [undefined, 0.5, false],
    ]);
  });

  it('fades with distance, and comes from its side', () => {
    const heard = (range, offset) => heardFrom({ volume: 1, range }, offset, [1, 0, 0]);
    assert.deepEqual(heard(20, [-10, 0, 0]), [0.25, -0.8]);
    assert.equal(heard(20, [0, 0, 30])[0], 0);
    assert.deepEqual(heard(0, [99, 0, 0]), [1, 0]);
  });
});
