import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { debianProgram } from '../../scripts/tools/programs.mjs';
import { hillfort, sampleWith } from '../support/files';
import { assertPlaces, needs, SAMPLE_LEVEL, sceneOf } from './sample';

describe('a .glb for Blender', () => {
  let blender;

  before(function () {
    // Its importer needs numpy, which Debian does not install with it.
    blender = needs(
      this,
      () => (debianProgram('python3-numpy', 'f2py3'), debianProgram('blender', 'blender')),
    );
  });

  it('has every doodad and entity where the Scene has it, and the colliders', async () => {
    const cwd = sampleWith();
    assert.equal(
      hillfort(cwd, 'export', SAMPLE_LEVEL, '--for', 'blender', '-o', 'a.glb').status,
      0,
    );
    const script = resolve('test/engines/blenderPlaces.py');
    const flags = ['--background', '--factory-startup', '--python-exit-code', '1'];
    execFileSync(blender, [...flags, '--python', script], { cwd, stdio: 'pipe' });
    const found = JSON.parse(readFileSync(join(cwd, 'places.json'), 'utf8'));
    assertPlaces(found, await sceneOf(cwd));
    assert.deepEqual(found.colliders['hut-east'], [{ size: [4.6, 4.6, 5], opacity: 0 }]);
  });
});
