import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { godotPath } from '../../scripts/tools/programs.mjs';
import { groundHeight } from '../../src/core/scene/terrain/ground';
import { hillfort, writeFiles } from '../support/files';
import { assertClose } from '../unit/io/support';
import { GodotProject } from './godot/project';
import { YARD_CAMERA, YARD_LEVEL, YARD_SURFACES, yardFiles } from './godot/yard';
import {
  assertPlaces,
  baked,
  bakedSample,
  CAMERA,
  damagedCopies,
  needs,
  SAMPLE_LEVEL,
  screenshotPath,
} from './sample';

const BALL = 0.3;
/** From the foot of a hut to the top of its collider. */
const ROOF = 4.2;

describe('in Godot', () => {
  let sample, yard, project, game;

  function exported(level) {
    const { stderr } = hillfort(sample.project, 'export', level, '--for', 'godot', '-o', 'a.glb');
    assert.equal(stderr, '');
    return readFileSync(join(sample.project, 'a.glb'));
  }

  before(async function () {
    needs(this, godotPath);
    sample = await bakedSample(yardFiles());
    yard = await baked(sample.project, YARD_LEVEL);
    project = new GodotProject({
      'outpost.level.bin': sample.bytes,
      'yard.level.bin': yard.bytes,
      'outpost.glb': exported(SAMPLE_LEVEL),
      'yard.glb': exported(YARD_LEVEL),
      'not-a-level.bin': 'Such as the buffer of a .gltf.',
    });
    assert.deepEqual(project.import(), []);
  });

  beforeEach(() => (game = project.run()));
  afterEach(() => game?.close());

  for (const [title, ending] of [
    ['the imported level', 'level.bin'],
    ['a .glb for Godot', 'glb'],
  ]) {
    describe(title, () => {
      it('has every doodad and entity where the Scene has it', async () => {
        for (const [name, { scene }] of Object.entries({ outpost: sample, yard })) {
          await game.ask('open', `${name}.${ending}`);
          assertPlaces(await game.ask('places'), scene);
        }
      });

      it('lets a dropped ball come to rest on the ground and on a roof', async () => {
        await game.ask('open', `outpost.${ending}`);
        const [x, y, z] = await game.ask('drop', [219, 22, 182], BALL);
        assertClose([x, y, z], [219, groundHeight(sample.scene.level, x, z) + BALL, 182], 0.03);
        const hut = sample.scene.entities.get('hut-east').world.position;
        assertClose(
          await game.ask('drop', hut.with(1, hut[1] + ROOF + 2), BALL),
          hut.with(1, hut[1] + ROOF + BALL),
          0.03,
        );
      });

      it('collides with solids, meshes, walls and each triangle of the ground, and not in holes', async () => {
        await game.ask('open', `yard.${ending}`);
        for (const [what, [x, z, height]] of Object.entries(YARD_SURFACES)) {
          const [found] = await game.ask('surfaces', [[x, z]]);
          assert.equal(found && Number(found.toFixed(2)), height, what);
        }
        const spots = Array.from({ length: 90 }, (_, i) => [45.3 + 1.13 * i, 131.7 - 1.31 * i]);
        assertClose(
          await game.ask('surfaces', spots),
          spots.map(([x, z]) => groundHeight(yard.scene.level, x, z)),
          0.005,
        );
      });

      it('is drawn', async () => {
        const drawing = project.run({ draws: true });
        try {
          for (const [name, camera] of Object.entries({ outpost: CAMERA, yard: YARD_CAMERA })) {
            const label = ['godot', ending === 'glb' && ending, name === 'yard' && name];
            const path = screenshotPath(label.filter(Boolean).join('-'));
            await drawing.ask('open', `${name}.${ending}`);
            assert.equal(await drawing.ask('screenshot', camera, path), 0);
            const { data, channels, width, height } = decode(readFileSync(path));
            const greens = data.filter(
              (green, at) => at % channels === 1 && green > data[at + 1] + 20,
            );
            assert.ok(greens.length > 0.3 * width * height, `${path} shows no grass`);
          }
        } finally {
          await drawing.close();
        }
      });
    });
  }

  it('gives entities bodies, areas, lights, groups and metadata', async () => {
    await game.ask('open', 'yard.level.bin');
    const post = await game.ask(
      'evaluate',
      `var post = level.entity("post")
return {
  "parts": post.get_children().map(func(part): return part.get_class()),
  "light": post.get_node("glow").light_color.to_html(false),
  "lit": post.is_in_group("lit"),
  "name": post.get_meta("name"),
  "loot": ["gold", "transform", "drops"].map(func(key): return post.get_meta("components").Loot[key]),
  "sign": level.entity("sign").get_parent() == post,
  "classes": ["inn", "inn/room", "crate"].map(func(id): return level.entity(id).get_class()),
}`,
    );
    assert.deepEqual(post, {
      parts: ['CollisionShape3D', 'Area3D', 'OmniLight3D', 'Node3D'],
      light: 'ff8000',
      lit: true,
      name: 'Lamp: "post"',
      loot: [5, 'frog', [{ chance: 0.5 }]],
      sign: true,
      classes: ['Node3D', 'StaticBody3D', 'RigidBody3D'],
    });
  });

  it('makes a path of each stretch of a graph, and closes a loop', async () => {
    const paths = `return level.get_node("Graphs/patrol").get_children().map(
  func(path): return [path.get_meta("nodes").map(func(node): return node.nodeId), path.curve.closed])`;
    await game.ask('open', 'yard.level.bin');
    assert.deepEqual(await game.ask('evaluate', paths), [
      [['a', 'b'], false],
      [['b', 'c'], false],
      [['b', 'd'], false],
    ]);
    await game.ask('open', 'outpost.level.bin');
    assert.deepEqual(
      (await game.ask('evaluate', paths)).map(([ids, isClosed]) => [ids[0], isClosed]),
      [
        ['beat-1', false],
        ['round-1', true],
      ],
    );
  });

  it('imports a level again when it changes, and gives one without terrain a floor', async () => {
    const start = { object: 'start', position: [1, -2, 3] };
    writeFiles(sample.project, {
      'bare.level.json': JSON.stringify({ format: 1, entities: { start } }),
    });
    const bare = await baked(sample.project, 'bare.level.json');
    assert.deepEqual(project.import({ 'next.level.bin': yard.bytes }), []);
    assert.deepEqual(project.import({ 'next.level.bin': bare.bytes }), []);
    await game.ask('open', 'next.level.bin');
    assertPlaces(await game.ask('places'), bare.scene);
    assertClose(await game.ask('surfaces', [[50, 50]]), [-2]);
    assertClose(await game.ask('evaluate', 'return level.start_transform().origin'), [1, -2, 3]);
  });

  it("puts the team's scenes in place of an Object and a prefab, once the table names them", async () => {
    const own = new GodotProject({ 'yard.level.bin': yard.bytes });
    assert.deepEqual(own.import(), []);
    const errors = own.import({
      'ours.tscn': `[gd_scene format=3]
[node name="Ours" type="CharacterBody3D"]
[node name="Hat" type="Marker3D" parent="."]`,
      'hillfort_scenes.tres': `[gd_resource type="Resource" script_class="HillfortSceneTable" format=3]
[ext_resource type="Script" path="res://addons/hillfort/scene_table.gd" id="1"]
[ext_resource type="PackedScene" path="res://ours.tscn" id="2"]
[resource]
script = ExtResource("1")
objects = Dictionary[String, PackedScene]({"Banner": ExtResource("2")})
prefabs = Dictionary[String, PackedScene]({"house": ExtResource("2")})`,
    });
    assert.deepEqual(errors, []);
    await game.close();
    game = own.run();
    await game.ask('open', 'yard.level.bin');
    const children = await game.ask(
      'evaluate',
      'return ["sign", "inn"].map(func(id): return level.entity(id).get_children().map(str))',
    );
    assert.match(children.join(' '), /^Hat:\S+ Hat:\S+$/);
    const entities = yard.scene.entities.with([['inn/room'], ['inn/door']]);
    assertPlaces(await game.ask('places'), { ...yard.scene, entities });
  });

  it('names a file that is damaged, has no assets or has other axes, and its cause', () => {
    const bakedWith = (...flags) => {
      hillfort(sample.project, 'bake', YARD_LEVEL, '-o', 'other.bin', ...flags);
      return readFileSync(join(sample.project, 'other.bin'));
    };
    const damaged = damagedCopies(yard.bytes);
    const cases = [
      [damaged['not baked'], 'This is not a baked level'],
      [damaged['cut short'], 'damaged: it is cut short'],
      [damaged['a flipped bit in the directory'], 'damaged: the checksum of its directory'],
      [damaged['a flipped bit in a section'], 'damaged: the checksum of its section "'],
      [bakedWith(), 'Bake it with --assets'],
      [bakedWith('--assets', '--preset', 'unity'), 'Bake it without --preset'],
    ];
    const errors = new GodotProject().import(
      Object.fromEntries(cases.map(([bytes], index) => [`${index}.level.bin`, bytes])),
    );
    assert.doesNotMatch(errors.join('\n'), /SCRIPT ERROR/);
    cases.forEach(([, cause], index) =>
      assert.match(errors.join('\n'), new RegExp(`res://${index}\\.level\\.bin: .*${cause}`)),
    );
  });
});
