import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { vec3 } from 'gl-matrix';
import { fieldEdit, outlineOf } from '../../../../src/core/io/library/outline';
import { readMdlMaterial } from '../../../../src/core/io/models/mdlMaterial';
import { readMdl } from '../../../../src/core/io/urho/mdl';
import { readXml } from '../../../../src/core/io/xml/xml';
import { planXmlEdit } from '../../../../src/core/io/xml/xmlEdits';
import { openProject } from '../../../../src/core/io/project/project';
import { applyTextEdits } from '../../../../src/core/base/text';
import { disk } from '../../../../src/node/disk';
import { describeWithFixtures, fixture, folderWith } from '../../../support/files';
import { fuzz } from '../../../support/fuzz';

const attributes = (values) =>
  Object.entries(values)
    .map(([name, value]) => `<attribute name="${name}" value="${value}"/>`)
    .join('');
const staticModel = `<component type="StaticModel">${attributes({ Model: 'Model;Models/a.mdl' })}</component>`;

describe('an Urho3D node', () => {
  it('comes into our axes, from a quaternion or from angles, with several models', async () => {
    const child = (Rotation) =>
      `<node>${attributes({ Position: '1 2 3', Rotation })}${staticModel}</node>`;
    const node = `<node>${attributes({ Scale: '2 2 2' })}${child('0.70710678 0 0.70710678 0')}${child('0 90 0')}<component type="Spin">${attributes({ 'Turn Rate': '4' })}</component></node>`;
    const folder = folderWith({
      'Objects/a/editor.xml': node,
      'Objects/a/engine.xml': node,
      'Objects/a/Models/a.mdl': '',
    });
    const {
      definitions: [{ parts, components }],
      problems,
    } = (await openProject(disk, folder)).catalog;
    assert.deepEqual(problems, []);
    const placed = { position: [2, 4, -6], rotation: [0, -90, 0], scale: [2, 2, 2] };
    const model = 'Objects/a/Models/a.mdl';
    assert.deepEqual(
      parts,
      [0, 1].map(() => ({ type: 'model', src: model, materials: [], ...placed })),
    );
    assert.deepEqual(components, {
      staticModel: { type: 'mesh', model, ...placed },
      staticModel2: { type: 'mesh', model, ...placed },
      spin: { type: 'Spin', turnRate: 4, scale: [2, 2, 2] },
    });
  });
});

describeWithFixtures('real Urho3D files', () => {
  const real = (path) => readFileSync(fixture(`real-files/${path}`));

  it('have their known bounds, and triangles that face outward', () => {
    const models = Object.entries(JSON.parse(real('EXPECTED.json'))).filter(([path]) =>
      path.endsWith('.mdl'),
    );
    assert.equal(models.length, 5);
    for (const [
      path,
      {
        bbox: [x0, y0, z0, x1, y1, z1],
        indices: [count],
      },
    ] of models) {
      const [{ positions, indices }] = readMdl(real(path));
      assert.equal(indices.length, count);
      const bounds = [Math.min, Math.max].flatMap((pick) =>
        [0, 1, 2].map((axis) => pick(...positions.filter((_, at) => at % 3 === axis))),
      );
      assert.ok(
        [x0, y0, -z1, x1, y1, -z0].every((wanted, at) => Math.abs(bounds[at] - wanted) < 1e-4),
        `${path}: ${bounds}`,
      );
      if (path.includes('Grass')) continue;
      // The others are closed, and the volume of a closed mesh is negative if it is inside out.
      const at = (corner) => positions.subarray(indices[corner] * 3, indices[corner] * 3 + 3);
      let volume = 0;
      for (let corner = 0; corner < count; corner += 3)
        volume += vec3.dot(vec3.cross([], at(corner), at(corner + 1)), at(corner + 2)) / 6;
      assert.ok(volume > 0.003, `${path} encloses ${volume}`);
    }
  });

  it('give a model or a named error when damaged', async () => {
    for (const name of ['Flag', 'Box_UMD2']) {
      await fuzz(real(`urho3d/U3DTerrainEditor/Models/${name}.mdl`), (bytes) => {
        for (const { positions, indices } of readMdl(bytes))
          assert.ok(indices.every((index) => Number.isFinite(positions[index * 3])));
      });
    }
  });

  it('serve in either role, and a missing model is only a warning', async () => {
    const [potion, ninja] = ['Potion', 'Ninja'].map((name) =>
      real(`urho3d/Urho3D/Objects/${name}.xml`),
    );
    const folder = folderWith({
      'Doodads/potion/editor.xml': potion,
      'Objects/ninja/engine.xml': ninja,
    });
    cpSync(fixture('real-files/urho3d/Urho3D'), join(folder, 'Data'), { recursive: true });
    const { files, catalog } = await openProject(disk, folder);
    const [
      {
        parts: [{ src, materials }],
      },
      { components },
    ] = catalog.definitions;
    assert.equal((await readMdlMaterial(files, src, materials[0])).color, '#ff0000');
    assert.equal((await readMdlMaterial(files, src)).color, '#ff0000');
    assert.deepEqual(components.collisionShape, {
      type: 'collider',
      shape: 'capsule',
      radius: 0.35,
      height: 1.8,
    });
    assert.deepEqual(components.animatedModel.position, [0, -0.95, 0]);
    assert.deepEqual(
      catalog.problems.map(({ file, severity }) => [file, severity]),
      [['Objects/ninja/engine.xml', 'warning']],
    );
  });

  it('change by one line for any one attribute', () => {
    const text = real('urho3d/Urho3D/Objects/Potion.xml').toString();
    for (const row of outlineOf(readXml(text), {})) {
      for (const key of Object.keys(row.schema.properties)) {
        const lines = applyTextEdits(text, [planXmlEdit(text, fieldEdit(row, key, 'other'))]).split(
          '\n',
        );
        const changed = text
          .split('\n')
          .flatMap((line, at) => (line === lines[at] ? [] : lines[at].trim()));
        assert.deepEqual(changed, [`<attribute name="${key}" value="other" />`]);
      }
    }
  });
});
