import assert from 'node:assert/strict';
import { Logger, WebIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { encodeText } from '../../../../src/core/base/text';
import { bake } from '../../../../src/core/io/baked/bake';
import { presets } from '../../../../src/core/io/exporting/axes';
import { readSources } from '../../../../src/core/io/exporting/sources';
import { exportGlb } from '../../../../src/core/io/gltf/exportGlb';
import { openSource } from '../../../../src/core/review/language/openSource';
import { LEVEL, pretty, problemsOf, projectContextWith, START } from './support';

const lamp = { type: 'light' };
const text = pretty({
  format: 1,
  terrain: { width: 9, depth: 9 },
  entities: {
    start: { position: [1, 0, 1], ...START },
    lamps: { components: { a: lamp, b: lamp } },
    shed: { prefab: 'shed', position: [5, 0, 5] },
    sign: { components: { look: { type: 'mesh', model: 'sign.obj' } } },
  },
  doodads: {
    '0_0': [
      ['pine', 2, 0, 6],
      ['pine', 3, 0, 7],
    ],
  },
});
const FILES = {
  'sign.obj': 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n',
  'Prefabs/shed.level.json': pretty({
    format: 1,
    entities: { walls: { components: { lamp, block: { type: 'solid' } } } },
  }),
};

const contextWith = (budgets) =>
  projectContextWith({ ...FILES, 'hillfort.json': pretty({ budgets }) });

async function errors(budgets) {
  const [context, source] = [await contextWith(budgets), openSource(LEVEL, text)];
  await source.checkAtRest(context, LEVEL);
  return (await problemsOf(source, context))
    .filter(({ severity }) => severity === 'error')
    .map(({ message }) => message);
}

const sourcesWith = async (budgets) =>
  readSources((await contextWith(budgets)).project.files, '', LEVEL, encodeText(text));

describe('budgets', () => {
  it('count the entities and lights of prefab instances too', async () => {
    assert.deepEqual(await errors({ entities: 5, lights: 3 }), []);
    assert.deepEqual(await errors({ entities: 4, lights: 0 }), [
      'The level has 5 entities, and its budget is 4.',
      'The level has 3 lights, and its budget is 0.',
    ]);
  });

  it('may differ for one level', async () => {
    const levels = { camp: { entities: 5 }, other: { lights: 9 } };
    assert.deepEqual(await errors({ entities: 1, lights: 2, levels }), [
      'The level has 3 lights, and its budget is 2.',
    ]);
  });

  it('count the triangles that the .glb draws', async () => {
    const options = { axes: presets.gltf, instancing: false, warn: assert.fail };
    const glb = await exportGlb(await sourcesWith({}), options);
    const root = (
      await new WebIO()
        .setLogger(new Logger(Logger.Verbosity.ERROR))
        .registerExtensions(ALL_EXTENSIONS)
        .readBinary(glb)
    ).getRoot();
    const triangles = root
      .listNodes()
      .flatMap((node) => node.getMesh()?.listPrimitives() ?? [])
      .reduce(
        (sum, each) => sum + (each.getIndices() ?? each.getAttribute('POSITION')).getCount() / 3,
        0,
      );
    assert.deepEqual(await errors({ triangles }), []);
    const [error] = await errors({ triangles: triangles - 1 });
    assert.match(error, new RegExp(`has ${triangles} triangles \\(.*ground 128.*entities 13\\)`));
  });

  it('weigh the baked file', async () => {
    const megabytes =
      (await bake(await sourcesWith({ bakedMegabytes: 0.0123 }), 'gltf')).length / 1e6;
    const near = (share) => ({ bakedMegabytes: Number((share * megabytes).toFixed(4)) });
    assert.deepEqual(await errors(near(1.05)), []);
    assert.match((await errors(near(0.95)))[0], /^The level bakes to 0\.\d+ MB, and its budget is/);
  });
});
