import assert from 'node:assert/strict';
import type { SecondThread } from '../../src/core/base/secondThread';
import { erode } from '../../src/core/edit/filters/erode';
import type { Filter, FilterParams } from '../../src/core/edit/filters/filter';
import { runFilter } from '../../src/core/edit/filters/runFilter';
import { generateFilter } from '../../src/core/edit/generators/filters';
import { withTerrain } from '../../src/core/edit/terrain/addTerrain';
import { openProject } from '../../src/core/io/project/project';
import { emptyLevel, type Level } from '../../src/core/model/level/level';
import { diffDocs } from '../../src/core/records/change';
import { corePath, disk } from '../../src/node/disk';
import { secondThread } from '../../src/node/secondThread';
import { race, type Row } from '../measure';
import { buildProduct, once } from '../reference';

const FLAT = withTerrain(emptyLevel, { width: 2049, depth: 2049 });
const ISLAND = { generator: 'island' };

const sample = once(() => openProject(disk, corePath('sample')));
async function run(
  filter: Filter,
  level: Level,
  params: FilterParams,
  secondThread?: SecondThread,
): Promise<Level> {
  const { files, catalog } = await sample();
  return runFilter(filter, level, params, {
    files,
    catalog,
    constraint: {},
    progress() {},
    secondThread,
  });
}

/** The second thread is started anew each time, as it is for a command. */
async function twoBesideOne(
  filter: Filter,
  level: Level,
  params: FilterParams,
): Promise<[number, number]> {
  buildProduct();
  const results: Level[] = [];
  const times = await race(
    async () => {
      const thread = secondThread('./dist/terrain.js');
      results[0] = await run(filter, level, params, thread).finally(thread.stop);
    },
    async () => (results[1] = await run(filter, level, params)),
    3,
  );
  assert.deepEqual(diffDocs('', results[0], results[1]).edits, []);
  return times;
}

export const rows: Row[] = [
  {
    job: 'The `erode` filter on 2,049², on two threads',
    beside: 'the same on one',
    target: { faster: 1.6 },
    measure: async () => twoBesideOne(erode, await run(generateFilter, FLAT, ISLAND), {}),
  },
  {
    job: 'The island generator on 2,049², on two threads',
    beside: 'the same on one',
    target: { faster: 1.6 },
    measure: () => twoBesideOne(generateFilter, FLAT, ISLAND),
  },
];
