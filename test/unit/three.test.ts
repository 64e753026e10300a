import assert from 'node:assert/strict';
import { build } from 'esbuild';
import { Fog, PerspectiveCamera, Scene, Vector3 } from 'three';
import { skipIndexes } from '../../scripts/skipIndexes.mjs';
import { readLayerStack } from '../../src/core/scene/terrain/layers';
import { gridOf } from '../../src/core/model/heightfield/grid';
import { loadLevel } from '../../src/node/runtime';
import { buildScene } from '../../src/three';
import { loadedScene } from '../../src/three/game/loadedScene';
import { levelFormat } from '../../src/core/model/level/level';
import { RecordText } from '../../src/core/records/recordText';
import { GameStage } from '../../src/three/game/gameStage';
import { assertPlaces, CAMERA, expectedPlaces, SAMPLE_LEVEL, sceneOf } from '../engines/sample';
import { sampleWith } from '../support/files';
import { readFileSync } from 'node:fs';

describe('hillfort/three', () => {
  it('gets the Scene back from a baked level, with what is derived only once', async () => {
    const row = { kind: 'row', doodad: 'pine', spacing: 4 };
    const nodes = {
      r1: { ...row, position: [200, 0, 210], next: ['r2'] },
      r2: { ...row, position: [230, 0, 210] },
    };
    const text = readFileSync(`sample/${SAMPLE_LEVEL}`, 'utf8').replace(
      '"graphNodes": {',
      `"graphNodes": {${JSON.stringify(nodes).slice(1, -1)},`,
    );
    const project = sampleWith({ [SAMPLE_LEVEL]: text });
    const [edited, drawn] = [
      await sceneOf(project),
      await loadedScene(await loadLevel(`${project}/${SAMPLE_LEVEL}`)),
    ];
    assert.ok(
      edited.doodads.size > edited.expansion.stored.doodads.size,
      'the row made no doodads',
    );
    assertPlaces(expectedPlaces(drawn), edited);
    const [ours, theirs] = [drawn, edited].map(({ level }) =>
      readLayerStack(level, gridOf(level), 8),
    );
    assert.ok(ours.every((weights, layer) => Buffer.compare(weights, theirs[layer]) === 0));
  });

  it('centres shadows and lights on the ground that the camera looks at', () => {
    const [stage, camera] = [new GameStage(new Fog(0), 'high'), new PerspectiveCamera()];
    const { doc } = new RecordText(levelFormat, readFileSync(`sample/${SAMPLE_LEVEL}`, 'utf8'));
    let away = Infinity;
    stage.beforeDraw(({ focus }) => (away = focus.distanceTo(new Vector3(...CAMERA.target))));
    camera.position.set(...CAMERA.position);
    camera.lookAt(...CAMERA.target);
    stage.prepare(camera, doc);
    assert.ok(away < 5, `${away}`);
  });

  it("lends its fog to a game's own scene until it is disposed of", async () => {
    const project = sampleWith({ 'Levels/bare.level.json': '{"format": 1}' });
    const built = await buildScene(await loadLevel('bare', { root: project }), {
      onProblem: assert.fail,
    });
    const own = new Scene().add(built.root);
    built.update(new PerspectiveCamera());
    assert.equal(own.fog, built.root.fog);
    built.dispose();
    assert.deepEqual([own.fog, own.children], [null, []]);
  });

  it("loads none of the editor's code, and no parser or validator until one is needed", async () => {
    const { metafile } = await build({
      entryPoints: { three: 'src/three/index.ts', runtime: 'src/runtime/index.ts' },
      ...{ bundle: true, splitting: true, format: 'esm', packages: 'external', outdir: 'out' },
      ...{ plugins: [skipIndexes], metafile: true, write: false },
    });
    const loaded = new Set(['out/three.js', 'out/runtime.js']);
    for (const file of loaded)
      for (const { path, kind } of metafile.outputs[file]?.imports ?? [])
        if (kind === 'import-statement') loaded.add(path);
    const sources = [...loaded].flatMap((file) =>
      metafile.outputs[file] ? Object.keys(metafile.outputs[file].inputs) : file,
    );
    const unwanted =
      /^(webview|ajv|preact|@preact\/signals$|fast-xml)|core\/review|edit\/(tools|brushes|filters|things\/things)/;
    assert.deepEqual(
      sources.filter((path) => unwanted.test(path)),
      [],
    );
    assert.ok(sources.includes('three'));
  });
});
