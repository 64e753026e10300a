import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { BoxGeometry, MeshBasicMaterial } from 'three';
import { matrixOf } from '../../../src/core/base/math/transform';
import { bake } from '../../../src/core/io/baked/bake';
import { readBaked } from '../../../src/core/io/baked/readBaked';
import { presets } from '../../../src/core/io/exporting/axes';
import { readSources } from '../../../src/core/io/exporting/sources';
import { exportGlb } from '../../../src/core/io/gltf/exportGlb';
import { componentTypes } from '../../../src/core/model/catalog/resolveComponents';
import { disk } from '../../../src/node/disk';
import { Game } from '../../../src/runtime/game';
import { LoadedLevel } from '../../../src/runtime/loadedLevel';
import { DoodadView } from '../../../src/three/doodadView';
import { EntityView } from '../../../src/three/entityView';
import { modelOf } from '../../../src/three/models/model';
import { sampleWith } from '../../support/files';
import { assertClose } from '../io/support';

const LEVEL = 'Levels/outpost.level.json';
const PLACEMENT = ['parent', 'position', 'rotation', 'quaternion', 'scale'];

/** A component's type and variables, however a reader lays them out. An unset reference is empty. */
const valuesOf = (component) =>
  Object.fromEntries(
    Object.entries(component).filter(
      ([name, value]) => !PLACEMENT.includes(name) && (value ?? '') !== '',
    ),
  );
const described = (matrix, components) => ({
  matrix,
  components: Object.fromEntries(components.map(([id, each]) => [id, valuesOf(each)])),
});
const fromList = (components) =>
  components.map(({ id, type, variables }) => [id, { type, ...variables }]);

/** The baked file keeps vectors in 32 bits. */
const rounded = (value) =>
  JSON.parse(
    JSON.stringify(value, (_, part) => (typeof part === 'number' ? Math.fround(part) : part)),
  );

/** A field that came after release 1 has a column only where it is used, and is else its default. */
const sparseDefaults = ({ type }) =>
  Object.fromEntries(
    Object.entries(componentTypes({}).get(type).fields.properties)
      .filter(([, { sparse }]) => sparse)
      .map(([name, schema]) => [name, schema.default]),
  );

describe('the readers of the sample', () => {
  let sources, loaded, glb, models;

  before(async () => {
    const root = sampleWith();
    sources = await readSources(disk, root, LEVEL, readFileSync(`${root}/${LEVEL}`));
    loaded = new LoadedLevel(readBaked(await bake(sources, 'gltf')), 'baked');
    const options = { axes: presets.gltf, instancing: false, warn: assert.fail };
    const io = new NodeIO().registerExtensions(ALL_EXTENSIONS);
    glb = (await io.readBinary(await exportGlb(sources, options))).getRoot().listNodes();
    const cube = modelOf([{ geometry: new BoxGeometry(), material: new MeshBasicMaterial() }], 100);
    models = { get: ({ name }) => ({ ...cube, name }), marker: cube };
  });

  it('agree on the transform and components of every entity', async () => {
    const view = new EntityView(models);
    view.show(sources.scene);
    const game = await Game.start(await loaded.playable());
    const readers = {
      view: (id) => {
        const { world, appearance } = view.drawn.get(id);
        return described(matrixOf(world), fromList(appearance.archetype.components));
      },
      play: (id) => {
        const { transform, components } = game.world.actors.get(id);
        // Some components add their state, such as the health that is left.
        const stored = components.map(({ id, type, variables }) => {
          const { state = {} } = componentTypes(game.catalog.config).get(type);
          const kept = Object.entries(variables).filter(([name]) => !(name in state));
          return { id, type, variables: Object.fromEntries(kept) };
        });
        return described(matrixOf(transform), fromList(stored));
      },
      glb: (id) => {
        const node = glb.find((each) => each.getExtras().id === id);
        return described(node.getWorldMatrix(), Object.entries(node.getExtras().components));
      },
    };
    assert.ok(loaded.entities.length > 10);
    assert.equal(view.drawn.size, loaded.entities.length);
    for (const entity of loaded.entities) {
      const baked = described(
        matrixOf(entity),
        Object.entries(entity.components).map(([id, each]) => [
          id,
          { ...sparseDefaults(each), ...each },
        ]),
      );
      for (const [name, read] of Object.entries(readers)) {
        const { matrix, components } = read(entity.id);
        assertClose(matrix, baked.matrix);
        assert.deepEqual(rounded(components), rounded(baked.components), `${entity.id} in ${name}`);
      }
    }
    game.dispose();
  });

  it('agree on the transform of every doodad', () => {
    const view = new DoodadView(models, Infinity);
    view.show(sources.scene);
    const batches = sources.scene.doodads
      .sorted()
      .flatMap(([id]) => view.field.clusters.get(id)?.batches ?? []);
    assert.ok(loaded.doodads.size > 3);
    for (const [kind, { count, positions, quaternions, scales }] of loaded.doodads) {
      const baked = Array.from({ length: count }, (_, at) =>
        matrixOf({
          position: positions.subarray(3 * at, 3 * at + 3),
          quaternion: quaternions.subarray(4 * at, 4 * at + 4),
          scale: [scales[at], scales[at], scales[at]],
        }),
      ).flat();
      const drawn = batches.filter(({ model }) => model.name === kind);
      assertClose(
        drawn.flatMap(({ matrices }) => [...matrices]),
        baked,
      );
      const group = glb.find((node) => node.getName() === 'Doodads');
      const exported = group.listChildren().find((node) => node.getName() === kind);
      assertClose(
        exported.listChildren().flatMap((node) => node.getWorldMatrix()),
        baked,
      );
    }
  });
});
