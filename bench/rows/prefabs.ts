import assert from 'node:assert/strict';
import { Frustum, Matrix4, PerspectiveCamera, Vector3 } from 'three';
import type { Files } from '../../src/core/base/files';
import { add } from '../../src/core/base/math/transform';
import { encodeText } from '../../src/core/base/text';
import { withTerrain } from '../../src/core/edit/terrain/addTerrain';
import { openProject } from '../../src/core/io/project/project';
import type { Catalog } from '../../src/core/model/catalog/catalog';
import type { Entity } from '../../src/core/model/components/entity';
import { withEntities } from '../../src/core/model/level/entities';
import { emptyLevel, levelFormat, type Level } from '../../src/core/model/level/level';
import { readRecordText } from '../../src/core/records/validate';
import { resolveScene, type Scene } from '../../src/core/scene/level/scene';
import { flattened } from '../../src/core/scene/prefabs/expansion';
import { EntityView } from '../../src/three/entityView';
import { Models } from '../../src/three/models/models';
import type { CameraFrame } from '../../webview/scene/viewport';
import { race, type Row } from '../measure';
import { textOf } from '../reference';

const OBJECTS = ['wall', 'door', 'roof', 'crate', 'fence'];
const MOVES = 100;

/** Five roots on the ground, each with nine children. */
const HOUSE = withEntities(
  emptyLevel,
  Array.from({ length: 50 }, (_, index): [string, Entity] => [
    `part${index}`,
    {
      object: OBJECTS[index % OBJECTS.length],
      position: [index % 5, Math.floor(index / 10), index % 3],
      ...(index < 5 ? { anchor: 'ground' } : { parent: `part${index % 5}` }),
    },
  ]),
);

function filesOf(texts: Record<string, string>): Files {
  return {
    read: async (path) => (Object.hasOwn(texts, path) ? encodeText(texts[path]) : undefined),
    async list(folder) {
      const prefix = folder && `${folder}/`;
      const below = Object.keys(texts).filter((path) => path.startsWith(prefix));
      const steps = below.map((path) => path.slice(prefix.length).split('/'));
      return steps.map(([name, next]) => ({ name, isFolder: next !== undefined }));
    },
  };
}

const LIBRARY = Object.fromEntries(
  OBJECTS.map((name) => [`Objects/${name}/editor.xml`, '<editor><box/></editor>']),
);
const PROJECT = filesOf({ ...LIBRARY, 'Prefabs/house.level.json': textOf(HOUSE) });

/** Every tenth house has an override. */
const townOf = (houses: number): Level =>
  withEntities(
    withTerrain(emptyLevel, { width: 257, depth: 257 }),
    Array.from({ length: houses }, (_, index): [string, Entity] => [
      `house${index}`,
      {
        prefab: 'house',
        anchor: 'ground',
        position: [(index % 32) * 7, 0, Math.floor(index / 32) * 7],
        ...(index % 10 === 0 && { overrides: { part7: { rotation: [0, 90, 0] } } }),
      },
    ]),
  );

/** From the files to every entity's place and components. */
async function load(files: Files, text: string): Promise<Scene> {
  const { catalog } = await openProject(files, '');
  const scene = resolveScene(readRecordText(levelFormat, text).assertSound().doc, catalog);
  scene.entities.forEach(({ world, archetype }) => assert.ok(world && archetype));
  return scene;
}

async function viewOf(scene: Scene): Promise<EntityView> {
  const models = new Models(PROJECT, scene.catalog, () => undefined);
  await Promise.all(OBJECTS.map((name) => models.load({ source: 'object', name })));
  const view = new EntityView(models);
  view.show(scene);
  return view;
}

/** Moves houses there and back, and updates the scene and what is drawn of it. */
async function mover(level: Level, catalog: Catalog): Promise<() => void> {
  let scene = resolveScene(level, catalog);
  const view = await viewOf(scene);
  let direction = 1;
  return () => {
    for (let index = 0; index < MOVES; index++) {
      const [id, { stored }] = [`house${index}`, scene.expansion];
      const house = stored.entities.get(id)!;
      const moved = { ...house, position: add(house.position ?? [0, 0, 0], [direction, 0, 0]) };
      view.show((scene = resolveScene(withEntities(stored, [[id, moved]]), catalog, scene)));
    }
    direction = -direction;
  };
}

async function drawCalls(houses: number): Promise<number> {
  const { field } = await viewOf(await load(PROJECT, textOf(townOf(houses))));
  const [camera, focus] = [new PerspectiveCamera(90, 1, 1, 2000), new Vector3(0, 0, 0)];
  camera.position.set(-20, 30, -20);
  camera.lookAt(focus);
  camera.updateMatrixWorld();
  const projection = new Matrix4().multiplyMatrices(
    camera.projectionMatrix,
    camera.matrixWorldInverse,
  );
  const frustum = new Frustum().setFromProjectionMatrix(projection);
  field.prepare({ camera, frustum, focus, distance: 40, version: 1 } as CameraFrame);
  const calls = field.object.children.filter((child) => 'isMesh' in child && child.visible).length;
  assert.ok(calls >= OBJECTS.length);
  return calls;
}

export const rows: Row[] = [
  {
    job: 'Loading 1,000 instances of a 50-entity prefab',
    beside: 'the same entities stored flat',
    target: { atMost: 1 },
    async measure() {
      const text = textOf(townOf(1000));
      const scene = await load(PROJECT, text);
      const flat = textOf(flattened(scene.expansion)).replaceAll('/part', '-part');
      assert.equal((await load(filesOf(LIBRARY), flat)).entities.size, 51_000);
      return race(
        () => load(PROJECT, text),
        () => load(filesOf(LIBRARY), flat),
        5,
      );
    },
  },
  {
    job: 'Moving one of those 1,000 instances, up to the view',
    beside: 'the same among 100',
    target: { atMost: 1.5 },
    async measure() {
      const { catalog } = await openProject(PROJECT, '');
      const [many, few] = await race(
        await mover(townOf(1000), catalog),
        await mover(townOf(100), catalog),
      );
      return [many / MOVES, few / MOVES];
    },
  },
  {
    job: 'Draw calls for those 1,000 instances',
    beside: 'one instance',
    target: { atMost: 1 },
    unit: 'calls',
    measure: async () => [await drawCalls(1000), await drawCalls(1)],
  },
];
