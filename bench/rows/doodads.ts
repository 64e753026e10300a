import { resolve } from 'node:path';
import PoissonDiskSampling from 'poisson-disk-sampling';
import { InstancedBufferAttribute, InstancedMesh, Raycaster, Vector3 } from 'three';
import { countDoodads } from '../../src/core/scene/doodads/doodads';
import { withGroup } from '../../src/core/model/level/doodadGroups';
import { scatter } from '../../src/core/edit/filters/scatter';
import type { Level } from '../../src/core/model/level/level';
import { openProject } from '../../src/core/io/project/project';
import { seededRandom } from '../../src/core/base/random';
import { withDefaults } from '../../src/core/records/schema';
import { Table } from '../../src/core/records/table';
import { resolveScene } from '../../src/core/scene/level/scene';
import { groundHeight } from '../../src/core/scene/terrain/ground';
import { disk } from '../../src/node/disk';
import { DoodadView } from '../../src/three/doodadView';
import type { InstanceField } from '../../src/three/instances/instanceField';
import { pickInstances } from '../../src/three/instances/pick';
import type { Model } from '../../src/three/models/model';
import { Models } from '../../src/three/models/models';
import { race, type Row } from '../measure';
import { once, referenceLevel } from '../reference';

const [SIDE, AMOUNT, RAYS] = [1024, 100_000, 20];

const sample = once(async () => {
  const { files, catalog } = await openProject(disk, resolve('sample'));
  const models = new Models(files, catalog, console.warn);
  await Promise.all(
    catalog.definitions.map(({ kind, name }) => models.load({ source: kind, name })),
  );
  return { files, catalog, models };
});

async function doodadsOf(level: Level): Promise<InstanceField> {
  const { catalog, models } = await sample();
  const view = new DoodadView(models, Infinity);
  view.show(resolveScene(level, catalog));
  return view.field;
}

function expectAbout(amount: number, who: string): void {
  if (Math.abs(amount / AMOUNT - 1) > 0.02)
    throw new Error(`${who} placed ${amount}, not about ${AMOUNT}.`);
}

async function scatterRow(): Promise<[number, number]> {
  const { files, catalog } = await sample();
  const level = withGroup({ ...referenceLevel(), doodads: Table.of() }, 'forest', {
    members: { pine: 6, birch: 3, rock: 1 },
  });
  const spacing = 2;
  const params = withDefaults(scatter.params, {
    group: 'forest',
    density: AMOUNT / SIDE ** 2,
    spacing,
  });
  return race(
    async () => {
      const filled = await scatter.run(level, params, {
        constraint: {},
        catalog,
        files,
        progress() {},
      });
      expectAbout(
        [...countDoodads(filled).values()].reduce((a, b) => a + b),
        'The fill',
      );
    },
    () => {
      // Left to itself it would go on until the map is full, so it is stopped at the same number.
      const sampler = new PoissonDiskSampling(
        { shape: [SIDE, SIDE], minDistance: spacing },
        seededRandom(1),
      );
      sampler.addRandomPoint();
      let placed = 1;
      while (placed < AMOUNT && sampler.next()) placed++;
      expectAbout(placed, 'The peer');
    },
    5,
  );
}

/** Looking down at the ground from 60 m away, as a designer does. */
async function pickingRow(): Promise<[number, number]> {
  const level = referenceLevel();
  const doodads = await doodadsOf(level);
  const byModel = new Map<Model, number[][]>();
  for (const { model, matrices } of [...doodads.clusters.values()].flatMap(
    ({ batches }) => batches,
  ))
    byModel.set(model, [...(byModel.get(model) ?? []), [...matrices]]);
  const meshes = [...byModel].flatMap(([{ parts }, matrices]) => {
    const instanceMatrix = new InstancedBufferAttribute(new Float32Array(matrices.flat()), 16);
    return parts.map(({ geometry, material }) =>
      Object.assign(new InstancedMesh(geometry, material, instanceMatrix.count), {
        instanceMatrix,
      }),
    );
  });
  const random = seededRandom(1);
  const casters = Array.from({ length: RAYS }, () => {
    const [x, z] = [random() * SIDE, random() * SIDE];
    const direction = new Vector3().setFromSphericalCoords(1, 2.2, random() * 2 * Math.PI);
    return new Raycaster(
      new Vector3(x, groundHeight(level, x, z), z).addScaledVector(direction, -60),
      direction,
    );
  });
  const rays = casters.map(({ ray }) => ({
    origin: ray.origin.toArray(),
    direction: ray.direction.toArray(),
  }));
  // One pick is too short to time, so ours goes through the same rays many times.
  const repeats = 100;
  const [ours, peer] = await race(
    () => {
      for (let round = 0; round < repeats; round++)
        for (const ray of rays) pickInstances(doodads.clusters.values(), ray);
    },
    () => casters.map((caster) => caster.intersectObjects(meshes)),
    5,
  );
  return [ours / RAYS / repeats, peer / RAYS];
}

export const rows: Row[] = [
  {
    job: 'Picking among 100,000 doodads',
    beside: '`InstancedMesh` raycast',
    target: { faster: 300 },
    measure: pickingRow,
  },
  {
    job: 'Scatter 100,000 doodads with spacing',
    beside: '`poisson-disk-sampling`',
    target: { faster: 2.5 },
    measure: scatterRow,
  },
];
