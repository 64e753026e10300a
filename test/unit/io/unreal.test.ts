import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mat4 } from 'gl-matrix';
import { componentTransform } from '../../../src/core/model/catalog/resolveComponents';
import { withDeclarations } from '../../../src/core/io/importing/declarations';
import { withEntities } from '../../../src/core/model/level/entities';
import { worldTransform } from '../../../src/core/scene/entities/placement';
import { compose, rotated } from '../../../src/core/base/math/transform';
import { seededRandom } from '../../../src/core/base/random';
import { diffDocs } from '../../../src/core/records/change';
import { encodeText } from '../../../src/core/base/text';
import { projectOfFile } from '../../../src/node/recordFiles';
import { describeWithFixtures, fixture, folderWith, hillfort } from '../../support/files';
import { accepts, assertClose, assertSameTurn, mutations } from './support';
import {
  backInUnreal,
  imported,
  jsonActor,
  object,
  placeLines,
  t3dActor,
  unrealMatrix,
} from './unrealSupport';

describeWithFixtures('the Unreal samples', () => {
  for (const [file, actors] of [
    ['Yard_Level.json', 6],
    ['Yard.t3d', 3],
  ]) {
    it(`${file} gives the expected transforms`, async () => {
      const expected = JSON.parse(readFileSync(fixture('unreal/EXPECTED.json'), 'utf8'));
      const { level, byName } = await imported(readFileSync(fixture(`unreal/${file}`)));
      assert.equal(byName.size, actors);
      for (const [name, { id }] of byName) {
        const { position, quaternion, scale } = worldTransform(level, id);
        assertClose(
          [...position, ...scale],
          [...expected[name].position, ...expected[name].scale],
          1e-6,
        );
        assertSameTurn(quaternion, expected[name].quaternion, 5e-6);
      }
    });
  }

  it('imports by command line, declares the custom type, and changes nothing the second time', () => {
    const root = folderWith({ 'hillfort.json': '// Ours\n{}\n', 'Art/tower.glb': '' });
    const run = (...flags) =>
      hillfort(
        root,
        'import',
        fixture('unreal/Yard_Level.json'),
        '-o',
        'Levels/yard.level.json',
        ...flags,
      ).stdout;
    const read = (file) => readFileSync(join(root, file), 'utf8');
    assert.match(run('--dry-run'), /^Would import.*\n.*6 added/);
    assert.match(
      run('--declare'),
      /6 actors: 6 added[^]*FalloffExponent[^]*stand-ins.*SM_Slab[^]*Declared HealthComponent_C/,
    );
    const text = read('Levels/yard.level.json');
    assert.match(run(), /0 added, 6 updated/);
    assert.equal(read('Levels/yard.level.json'), text);
    assert.match(read('hillfort.json'), /^\/\/ Ours[^]*"Home": \{\s*"type": "vector"/);
    assert.match(text, /"model": "Art\/tower.glb"/);

    const { Body, Capsule, Sight, Health, unreal } = Object.values(JSON.parse(text).entities).find(
      ({ name }) => name === 'Sentry',
    ).components;
    assert.deepEqual(
      [Body.type, Body.parent, Body.position, Body.rotation],
      ['skeletalMesh', 'Capsule', [0, -0.92, 0], [0, 90, 0]],
    );
    assert.deepEqual([Capsule.radius, Capsule.height, Sight.size], [0.36, 1.84, [5, 1.8, 2.4]]);
    assert.deepEqual(Health, {
      type: 'HealthComponent_C',
      Max: 75,
      Regenerates: true,
      Faction: 'Rødkappe',
      Home: [120, 75, 0],
    });
    assert.deepEqual([unreal.class, unreal.variables], ['BP_Sentry_C', { Alertness: 0.4 }]);
  });
});

describe('importing from Unreal', () => {
  const random = seededRandom(7);
  const pick = (values) => values[Math.floor(random() * values.length)];
  const three = (make) => [make(), make(), make()];
  const angle = () =>
    random() < 0.3 ? pick([0, 90, -90, 180, 89.9999, -90.001]) : random() * 720 - 360;
  const place = (scale = three(() => pick([1, -1, 0.5, 2, -3]))) => ({
    at: three(() => Math.round(random() * 4000 - 2000)),
    turn: three(angle),
    scale,
  });

  it('keeps thousands of random rotations and mirrors, as matrices', async () => {
    const places = Array.from({ length: 2000 }, (_, i) =>
      place(i % 20 ? undefined : three(() => pick([0, 1, -2]))),
    );
    for (const content of [
      { Actors: places.map((place, i) => jsonActor(`A${i}`, place)) },
      places.map((place, i) => t3dActor(`A${i}`, place)).join(''),
    ]) {
      const { level, byName } = await imported(content);
      places.forEach((place, i) =>
        assertClose(
          backInUnreal(worldTransform(level, byName.get(`A${i}`).id)),
          unrealMatrix(place),
          2e-5,
        ),
      );
    }
  });

  it('puts nested components where Unreal has them, under mirrors and lights', async () => {
    for (let round = 0; round < 60; round++) {
      const even = () => place(three(() => pick([2, -2])));
      const [actor, arm, lamp, tip] = [even(), even(), even(), place()];
      const component = (Name, TypeID, Parent, place) => ({
        Name,
        TypeID,
        Parent,
        Transform: unrealMatrix(place),
      });
      const json = {
        Actors: [
          jsonActor('A', actor, [
            component('Tip', 1, 'Lamp', tip),
            component('Lamp', 4, 'Arm', lamp),
            component('Arm', 0, '', arm),
          ]),
        ],
      };
      const attach = (name, type, parent, place) =>
        object(name, type, `AttachParent=SceneComponent'"${parent}"'${placeLines(place)}`);
      const t3d = t3dActor(
        'A',
        actor,
        attach('Tip', 'StaticMeshComponent', 'Lamp', tip) +
          attach('Lamp', 'SpotLightComponent', 'Arm', lamp) +
          attach('Arm', 'SceneComponent', 'Root', arm),
      );
      const { level, byName } = await imported(round % 2 ? json : t3d);
      const { id, components } = byName.get('A');
      const world = backInUnreal(
        compose(worldTransform(level, id), componentTransform(components, 'Tip')),
      );
      const expected = [actor, arm, lamp, tip]
        .map(unrealMatrix)
        .reduce((a, b) => mat4.multiply([], a, b));
      assertClose(world.slice(0, 12), expected.slice(0, 12), 1e-3);
      assertClose(world.slice(12), expected.slice(12), 0.2);
      assert.equal(components.Tip.parent, 'Lamp');
    }
  });

  it('aims lights and cameras along +X by turning the component, and converts their units', async () => {
    const lamp = object(
      'Lamp',
      'SpotLightComponent',
      'Intensity=5000\nLightColor=(B=0,G=128,R=255,A=255)\nAttenuationRadius=250\nOuterConeAngle=30\nAttachParent="Root"',
    );
    const { level, byName } = await imported(
      t3dActor(
        'A',
        { turn: [-90, 20, 0] },
        lamp + object('Eye', 'CameraComponent', 'FieldOfView=60\nAttachParent="Root"'),
      ),
    );
    const { id, components } = byName.get('A');
    for (const name of ['Lamp', 'Eye'])
      assertClose(
        rotated(
          [0, 0, -1],
          compose(worldTransform(level, id), componentTransform(components, name)).quaternion,
        ),
        [0, -1, 0],
      );
    const { color, intensity, range, outerAngle } = components.Lamp;
    assert.deepEqual(
      [color, intensity, range, outerAngle, components.Eye.fov],
      ['#ff8000', 8, 2.5, 30, 60],
    );
  });

  it('attaches an actor to its ParentActor without moving it', async () => {
    const child = { at: [100, 200, 300], turn: [0, 45, 0] };
    const header = (parent) => `Class=Actor ParentActor=${parent}`;
    const { level, byName, report } = await imported(
      t3dActor('Child', child, '', header('Base')) +
        t3dActor('Base', { at: [50, 0, 0], turn: [0, 90, 0] }, '', header('Child')) +
        t3dActor('Lost', {}, '', header('Nobody')),
    );
    assert.equal(byName.get('Child').parent, byName.get('Base').id);
    assertClose(
      backInUnreal(worldTransform(level, byName.get('Child').id)),
      unrealMatrix(child),
      0.02,
    );
    assert.match(report, /Not attached.*Base, Lost/);
  });

  const untidy = `Begin Map\n${t3dActor(
    'A',
    {},
    `${object('Mesh', 'StaticMeshComponent', `RelativeLocation=(X=-nan(ind),Y=100,Z=0)\nOverrideMaterials(4)=Material'"/Game/M"'\nAttachParent="Root"`)}End Object
    Begin Brush Name=B\nVertex +1,2,3\nEnd Brush\nwords alone\nOdd-Key=(A=(1,2),B="x, \\"y\\")")\nTags(0)="a"\nTags(1)="b"\nActorLabel="Blåbær \\"1\\""`,
  )}
    Begin Actor Class=/Game/BP_Door.BP_Door_C\n${object('Spin', 'Spin_C', 'Speed=2.5\nposition=3\nAxis=(X=0,Y=0,Z=1)')}bLocked=True\nEnd Actor\nEnd Map`;

  it('reads untidy T3D in UTF-16, and keeps and reports what it does not understand', async () => {
    const { byName, report, undeclared } = await imported(
      Buffer.from(`\ufeff${untidy.replaceAll('\n', '\r\n')}`, 'utf16le'),
    );
    const { tags, components } = byName.get('Blåbær "1"');
    assert.deepEqual(
      [tags, components.Mesh.position],
      [
        ['a', 'b'],
        [0, 0, 1],
      ],
    );
    assert.deepEqual(components.unreal.kept, {
      actor: {
        'Odd-Key': { A: [1, 2], B: 'x, "y")' },
        'Other lines': ['words alone', 'Begin brush Name=B', 'Vertex +1,2,3', 'End brush'],
      },
      components: {
        Mesh: {
          RelativeLocation: { X: '-nan(ind)', Y: 100, Z: 0 },
          'OverrideMaterials(4)': `Material'"/Game/M"'`,
        },
      },
    });
    for (const word of [
      'Odd-Key',
      'Other lines',
      'RelativeLocation',
      'OverrideMaterials',
      'position to position_2',
    ])
      assert.ok(report.includes(word), word);
    assert.deepEqual(byName.get('BP_Door_C').components.unreal.variables, { bLocked: true });
    assert.deepEqual(undeclared.Spin_C.variables, {
      Speed: { type: 'number' },
      position_2: { type: 'number' },
      Axis: { type: 'vector' },
    });
  });

  it('matches meshes by the table first, then by name, and remaps type ids', async () => {
    const unreal = {
      meshes: { '/Game/SM_Wall': 'Art/other.glb' },
      typeIds: { 40: 'mesh', 1: 'Whirl' },
    };
    const root = folderWith({
      'hillfort.json': JSON.stringify({ unreal }),
      'Art/other.glb': '',
      'Art/SM_Wall.glb': '',
      'Art/stone-step.obj': '',
    });
    const meshes = ['SM_Wall', 'SM_Stone_Step', 'SM_Gone'].map((Mesh) => ({
      Name: Mesh,
      TypeID: 40,
      Mesh,
      ContentPath: `/Game/${Mesh}.${Mesh}`,
    }));
    const { byName, report } = await imported(
      { Actors: [jsonActor('A', {}, [...meshes, { Name: 'W', TypeID: 1 }])] },
      { project: await projectOfFile(join(root, 'a')) },
    );
    const { SM_Wall, SM_Stone_Step, SM_Gone, W } = byName.get('A').components;
    assert.deepEqual(
      [SM_Wall.model, SM_Stone_Step.model, SM_Gone.model, W.type],
      ['Art/other.glb', 'Art/stone-step.obj', undefined, 'Whirl'],
    );
    assert.match(report, /stand-ins.*: SM_Gone$/m);
  });

  it('reads numbers in quotes, and a vector with its keys in any order', async () => {
    const Transform = unrealMatrix({ at: [100, 0, 0] }).map(String);
    const Components = [{ Name: 'Ball', TypeID: '7' }];
    const { byName } = await imported({
      Actors: [{ Name: 'A', Transform, Components, Custom: { Home: { z: 3, x: 1, y: 2 } } }],
    });
    const { position, components } = byName.get('A');
    assert.deepEqual(
      [position, components.Ball.shape, components.unreal.variables.Home],
      [[1, 0, 0], 'sphere', [1, 2, 3]],
    );
  });

  it('updates the same entities, and keeps what was added in Hillfort', async () => {
    const mesh = { Name: 'Mesh', TypeID: 1, Mesh: 'SM_Box' };
    const spin = (Custom) => ({ Name: 'Spin', TypeID: -1, CustomType: 'Spin_C', Custom });
    const first = await imported({
      Actors: [
        jsonActor('Box', {}, [mesh, spin({ A: 1, B: 2 }), { Name: 'Old', TypeID: 7 }], {
          Tags: ['old'],
        }),
        jsonActor('Twin'),
        jsonActor('Twin', { at: [100, 0, 0] }),
      ],
    });
    const { id, ...box } = first.byName.get('Box');
    const { id: _, ...twin } = first.byName.get('Twin');
    const components = {
      ...box.components,
      life: { type: 'health' },
      Mesh: { ...box.components.Mesh, model: 'mine.glb', visible: false },
    };
    const into = withEntities(first.level, [
      ['camp', { position: [10, 0, 0] }],
      ['copy', { ...twin, name: 'Copy' }],
      [id, { ...box, parent: 'camp', position: [-10, 0, 0], tags: ['old', 'mine'], components }],
    ]);
    const next = {
      Actors: [
        jsonActor('Box', { at: [0, 0, 500] }, [mesh, spin({ A: 5 })], { Tags: ['new'] }),
        jsonActor('Twin'),
      ],
    };
    const second = await imported(next, { into });
    const after = second.level.entities.get(id);
    assert.deepEqual(
      [after.parent, after.position, after.tags],
      ['camp', [-10, 5, 0], ['mine', 'new']],
    );
    assert.deepEqual(Object.keys(after.components).sort(), ['Mesh', 'Spin', 'life', 'unreal']);
    assert.deepEqual(
      [after.components.Mesh, after.components.Spin],
      [components.Mesh, { type: 'Spin_C', A: 5 }],
    );
    assert.match(second.report, /left in the level: Twin$/m);
    assert.deepEqual(
      diffDocs('', second.level, (await imported(next, { into: second.level })).level).edits,
      [],
    );
    const pruned = await imported(next, { into, prune: true });
    assert.deepEqual(
      [second.level.entities.size, pruned.level.entities.size, pruned.level.entities.has('copy')],
      [5, 4, true],
    );
  });

  it('says what it expected of other JSON, of older Unreals and of text that is cut short', async () => {
    await assert.rejects(
      imported({ name: 'x', version: 1 }),
      /Expected an Unreal level export.*"Actors".*This has "name", "version"/,
    );
    await assert.rejects(
      imported({ Actors: [{ name: 'Ingrid' }] }),
      /Expected an Unreal level export/,
    );
    await assert.rejects(
      imported('Begin Map\nBegin Actor Class=Light Name=L\nLocation=(X=1)\nEnd Actor\nEnd Map'),
      /^InputError: 2: .*Only Unreal 4 and 5/,
    );
    await assert.rejects(imported(t3dActor('A', {}).slice(0, -12)), /cut short/);
  });

  it("adds declarations without touching a team's own", () => {
    const text = withDeclarations('{\n\t"components": {"A": {}} // mine\n}', {
      A: { variables: {} },
      B: { variables: { on: { type: 'boolean' } } },
    });
    assert.deepEqual(JSON.parse(text.replace('// mine', '')).components, {
      A: {},
      B: { variables: { on: { type: 'boolean' } } },
    });
    assert.match(text, /\/\/ mine/);
  });

  it('gives a sound level or a named error for damaged text', async () => {
    const json = JSON.stringify({
      Actors: [
        jsonActor(
          'A',
          place(),
          [{ Name: 'L', TypeID: 4, Parent: 'L', Color: [1, 2, 0], Intensity: 1e300 }],
          { Custom: { x: 1 } },
        ),
      ],
    });
    for (const text of [untidy, json]) {
      const outcomes = new Set();
      for (const damaged of mutations(encodeText(text), 400))
        outcomes.add(await accepts(() => imported(damaged)));
      assert.equal(outcomes.size, 2);
    }
  });
});
