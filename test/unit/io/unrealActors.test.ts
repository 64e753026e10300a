import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { compose, rotated } from '../../../src/core/base/math/transform';
import { LookSurfaces } from '../../../src/core/io/models/lookSurfaces';
import { componentTransform } from '../../../src/core/model/catalog/resolveComponents';
import { extentOf } from '../../../src/core/model/heightfield/raster';
import { worldTransform } from '../../../src/core/scene/entities/placement';
import { projectOfFile } from '../../../src/node/recordFiles';
import { describeWithFixtures, fixture } from '../../support/files';
import { assertClose } from './support';
import { imported, object, t3dActor } from './unrealSupport';

/** Every component of a type, with where it is in the world. */
const allOfType = (level, type) =>
  [...level.entities].flatMap(([id, { name, components }]) =>
    Object.entries(components)
      .filter(([, component]) => component.type === type)
      .map(([key, component]) => ({
        ...component,
        name,
        world: compose(worldTransform(level, id), componentTransform(components, key)),
      })),
  );
const aimOf = ({ world }) => rotated([0, 0, -1], world.quaternion);
const actor = (type, body, name = type) =>
  `Begin Actor Class=/Script/Engine.${type} Name=${name}\n${body}\nEnd Actor\n`;
const classless = (name, lines, header = '') =>
  `Begin Object Name="${name}" ${header}\n${lines}\nEnd Object\n`;
const meshActor = (name, mesh, lines = '') =>
  actor('StaticMeshActor', classless('Mesh', `StaticMesh=/Game/${mesh}.${mesh}`) + lines, name);

describeWithFixtures('the T3D cases', () => {
  async function importCase(name, type) {
    const path = fixture(`cases/t3d-${name}/paste.t3d`);
    const project = await projectOfFile(path);
    const { level, report } = await imported(readFileSync(path), { project });
    assert.doesNotMatch(report, /stand-ins|does not declare|not boxes/);
    return { project, found: allOfType(level, type) };
  }

  it("draws Unreal's cube 1 m across and centred", async () => {
    const {
      project,
      found: [{ asset, world }],
    } = await importCase('basic-cube', 'mesh');
    const [{ positions }] = await new LookSurfaces(
      { ...project, warn: assert.fail } as never,
      project.catalog,
      '',
    ).of({ source: 'standIn', name: asset });
    const heights = extentOf(positions.filter((_, i) => i % 3 === 1));
    assertClose(
      heights.map((y) => world.position[1] + y * world.scale[1]),
      [-1, 0],
    );
  });

  it("gives a cine camera its lens's field of view", async () => {
    assertClose(
      (await importCase('cine-camera', 'camera')).found.map(({ fov }) => fov),
      [23.9],
      0.05,
    );
  });

  it('shines a spot light with no rotation down', async () => {
    assertClose(aimOf((await importCase('default-aim-spot', 'light')).found[0]), [0, -1, 0]);
  });

  it('hides a hidden mesh', async () => {
    assert.equal((await importCase('hidden-mesh', 'mesh')).found[0].visible, false);
  });

  for (const [name, places] of [
    ['instances-ism', [10, 12, 14]],
    ['undeclared-mesh', [3]],
  ]) {
    it(`places the posts of ${name}`, async () => {
      const { found } = await importCase(name, 'mesh');
      assert.deepEqual(
        found.map(({ model, world }) => [model, ...world.position]).sort((a, b) => a[1] - b[1]),
        places.map((x) => ['Models/post.obj', x, 0, 0]),
      );
    });
  }

  it('makes a blocking volume a box collider', async () => {
    const [{ size, world }] = (await importCase('volume-blocking', 'collider')).found;
    assertClose([...size, ...world.position], [1, 3, 8, 5, 1.5, 0]);
  });
});

describe('what T3D leaves unsaid', () => {
  it("infers an object's class from its archetype, its properties or its actor", async () => {
    const objects = [
      classless('A', '', `Archetype="/Script/Engine.SphereComponent'/Game/BP.BP_C:A'"`),
      classless('B', 'StaticMesh=/Game/B.B'),
      classless('C', 'AttenuationRadius=100\nOuterConeAngle=20'),
      classless('D', 'BoxExtent=(X=50)'),
      classless('E', 'Mobility=Static'),
    ];
    const { byName } = await imported(
      actor('Actor', objects.join('')) + actor('DirectionalLight', classless('Sun', 'Intensity=3')),
    );
    const { A, B, C, D, E } = byName.get('Actor').components;
    assert.deepEqual(
      [A.shape, B.type, C.kind, D.size[0], E.type],
      ['sphere', 'mesh', 'spot', 1, 'scene'],
    );
    assert.equal(byName.get('DirectionalLight').components.Sun.kind, 'directional');
  });

  it("applies the engine's defaults, also to the members that a struct leaves out", async () => {
    const { level } = await imported(
      actor('DirectionalLight', classless('LightComponent0', 'RelativeRotation=(Yaw=90)')) +
        actor('CineCameraActor', ''),
    );
    const pitch = (46 * Math.PI) / 180;
    assertClose(aimOf(allOfType(level, 'light')[0]), [0, -Math.sin(pitch), Math.cos(pitch)]);
    assertClose([allOfType(level, 'camera')[0].fov], [37.5], 0.01);
  });

  it('places instances under a turned and scaled component, and hides them with their actor', async () => {
    const lines = `StaticMesh=/Game/Post.Post\nAttachParent="Root"\nRelativeScale3D=(X=2,Y=2,Z=2)
      PerInstanceSMData(1)=(Transform=(WPlane=(X=100)))`;
    const posts = object('Posts', 'HierarchicalInstancedStaticMeshComponent', lines);
    const { level } = await imported(
      t3dActor('A', { at: [0, 0, 100], turn: [0, 90, 0] }, `${posts}bHidden=True`),
    );
    const [{ world, visible }] = allOfType(level, 'mesh');
    assertClose([...world.position, ...world.scale], [0, 1, 2, 2, 2, 2]);
    assert.equal(visible, false);
  });

  it("takes a volume's box from its builder, or from around its polygons", async () => {
    const wedge = ['0,0,0', '200,0,0', '0,400,0', '0,0,100'].map((corner) => `Vertex ${corner}\n`);
    const { level, report } = await imported(
      actor('TriggerVolume', object('Builder', 'CubeBuilder', 'X=600.0')) +
        actor('BlockingVolume', `Begin Brush Name=M\n${wedge.join('')}End Brush`),
    );
    assert.deepEqual(allOfType(level, 'trigger')[0].size, [6, 2, 2]);
    const [{ size, world }] = allOfType(level, 'collider');
    assertClose([...size, ...world.position], [2, 1, 4, 1, 0.5, 2]);
    assert.match(report, /not boxes.*: BlockingVolume$/m);
  });

  it('makes a group of each folder, and ends the report with the most used missing mesh first', async () => {
    const { byName, report } = await imported(
      meshActor('A', 'SM_Rare', 'FolderPath="Yard/Props"') +
        meshActor('B', 'SM_Common', 'FolderPath="Yard"\nOdd=1') +
        meshActor('C', 'SM_Common'),
    );
    assert.deepEqual(
      ['A', 'Props', 'B', 'C'].map((name) => byName.get(name).parent),
      [byName.get('Props').id, byName.get('Yard').id, byName.get('Yard').id, undefined],
    );
    assert.match(report, /^3 actors: 3 added[^]*: SM_Common \(2×\), SM_Rare$/);
  });
});
