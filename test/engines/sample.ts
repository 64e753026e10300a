// What the tests of every engine share: the baked sample, where its things belong, and one camera.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Unavailable } from '../../scripts/tools/programs.mjs';
import { matrixOf } from '../../src/core/base/math/transform';
import { readSources } from '../../src/core/io/exporting/sources';
import { DoodadBatch } from '../../src/core/scene/doodads/sceneCell';
import { holesOf } from '../../src/core/scene/holes/holes';
import { disk } from '../../src/node/disk';
import { hillfort, sampleWith } from '../support/files';

export const SAMPLE_LEVEL = 'Levels/outpost.level.json';

/** The camp from above its gate. `fov` is the angle from top to bottom, in degrees. */
export const CAMERA = {
  position: [236, 40, 218],
  target: [218, 18, 181],
  fov: 50,
  width: 1280,
  height: 720,
};

/** Where an engine's picture from `CAMERA` goes, beside those of the others. */
export function screenshotPath(engine) {
  mkdirSync('test-results/engines', { recursive: true });
  return resolve(`test-results/engines/${engine}.png`);
}

/**
 * For a `before` hook: what `find` returns. A program that cannot be had skips the tests with the
 * command that would install it, and fails them when CI is true.
 */
export function needs(hook, find) {
  try {
    return find();
  } catch (error) {
    if (!(error instanceof Unavailable) || process.env.CI === 'true') throw error;
    console.log(`Skipped: ${error.message}`);
    return hook.skip();
  }
}

export async function sceneOf(project, level = SAMPLE_LEVEL) {
  const file = `${project}/${level}`;
  return (await readSources(disk, project, file, readFileSync(file))).scene;
}

/** Bakes a level with its assets, by the command line. */
export async function baked(project, level = SAMPLE_LEVEL) {
  const file = join(project, 'build', 'baked.level.bin');
  mkdirSync(join(project, 'build'), { recursive: true });
  const { status, stderr } = hillfort(project, 'bake', level, '--assets', '-o', file);
  assert.equal(status, 0, stderr);
  return { project, file, bytes: readFileSync(file), scene: await sceneOf(project, level) };
}

/** A copy of the sample project, with the given files added, and its level baked. */
export const bakedSample = (files = {}) => baked(sampleWith(files));

/** Ways to damage a baked file, each of which an engine must refuse by name. */
export const damagedCopies = (bytes) => ({
  'not baked': Buffer.from('{"format": 1}'.padEnd(200)),
  'cut short': bytes.subarray(0, bytes.length >> 1),
  'a flipped bit in the directory': flipped(bytes, 120),
  'a flipped bit in a section': flipped(bytes, bytes.length >> 1),
});

function flipped(bytes, at) {
  const copy = Buffer.from(bytes);
  copy[at] ^= 4;
  return copy;
}

/**
 * Where the Scene has things, as `{entities: {ID: matrix}, doodads: {KIND: [matrix]}}`. A matrix
 * is 16 numbers, column by column, in world space.
 */
export function expectedPlaces(scene) {
  const doodads = {};
  for (const [, cell] of scene.doodads)
    for (const batch of DoodadBatch.allIn(scene.level, cell.doodads, holesOf(scene)))
      for (const at of batch.indices.keys())
        (doodads[batch.kind] ??= []).push([...matrixOf(batch.transformAt(at))]);
  const entities = [...scene.entities].map(([id, { world }]) => [id, [...matrixOf(world)]]);
  return { entities: Object.fromEntries(entities), doodads };
}

/** A millimetre, which is what a 32-bit float keeps across a large level. */
const TOLERANCE = 1e-3;

const isNear = (a, b) => b.every((value, at) => Math.abs(a[at] - value) <= TOLERANCE);

export function assertMatrix(actual, expected, what) {
  assert.ok(actual, `${what} is missing`);
  assert.ok(isNear(actual, expected), `${what} is at ${actual}, and belongs at ${expected}`);
}

/** Holds what an engine reports, in the shape of `expectedPlaces`, to the Scene. Order is free. */
export function assertPlaces(actual, scene) {
  const expected = expectedPlaces(scene);
  for (const table of ['entities', 'doodads'])
    assert.deepEqual(Object.keys(actual[table]).sort(), Object.keys(expected[table]).sort());
  for (const [id, matrix] of Object.entries(expected.entities))
    assertMatrix(actual.entities[id], matrix, `The entity "${id}"`);
  for (const [kind, matrices] of Object.entries(expected.doodads)) {
    const unmatched = [...actual.doodads[kind]];
    assert.equal(unmatched.length, matrices.length, `The number of "${kind}"`);
    for (const matrix of matrices) {
      const at = unmatched.findIndex((each) => isNear(each, matrix));
      assert.ok(at >= 0, `No "${kind}" is at ${matrix.slice(12, 15)}`);
      unmatched.splice(at, 1);
    }
  }
}
