// Builds examples/c under the sanitizers, and runs it on a screen of its own.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { debianLibrary, debianProgram, quickJsPrefix } from '../../scripts/tools/programs.mjs';
import { folderWith } from '../support/files';

const CFLAGS =
  '-g -Werror -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all';

/** The folder that has `viewer`, and `driver`, which is the same with cDriver.c for main.c. */
export function buildViewer() {
  for (const program of ['gcc', 'make']) debianProgram(program, program);
  debianProgram('xvfb', 'xvfb-run');
  debianProgram('xauth', 'xauth');
  debianLibrary('libglfw3-dev', 'glfw3');
  debianLibrary('libgl-dev', 'gl');
  const out = folderWith();
  const flags = ['-s', '-j2', '-C', 'examples/c', `QUICKJS=${quickJsPrefix()}`, `OUT=${out}`];
  const make = (...more) => execFileSync('make', [...flags, `CFLAGS=${CFLAGS}`, ...more]);
  make(`MAIN=${resolve('test/engines/cDriver.c')}`);
  renameSync(join(out, 'viewer'), join(out, 'driver'));
  make();
  return out;
}

function start(program, args, env) {
  const child = spawn('xvfb-run', ['-a', '-s', '-screen 0 1280x720x24', program, ...args], {
    env: { ...process.env, ...env },
  });
  // xvfb-run sends both streams to one.
  const printed = [];
  const lines = createInterface(child.stdout);
  lines.on('line', (line) => line.startsWith('= ') || printed.push(line));
  child.stderr.on('data', (text) => printed.push(String(text)));
  const ended = once(child, 'close').then(([status]) => ({ status, output: printed.join('\n') }));
  return { child, lines, printed, ended };
}

/** Mesa loses a little memory as it is unloaded, so leaks are left to the driver to find. */
export const runViewer = (folder, args, env = {}) =>
  start(join(folder, 'viewer'), args, { ASAN_OPTIONS: 'detect_leaks=0', ...env }).ended;

export function startDriver(folder, env = {}) {
  const { child, lines, printed, ended } = start(join(folder, 'driver'), [], env);
  let waiting;
  lines.on('line', (line) => line.startsWith('= ') && waiting.resolve(line.slice(2)));
  void ended.then(({ output }) => waiting?.reject(new Error(`The viewer ended.\n${output}`)));
  const ask = async (...words) => {
    const answer = new Promise((resolve, reject) => (waiting = { resolve, reject }));
    child.stdin.write(`${words.join(' ')}\n`);
    return JSON.parse(await answer);
  };
  return {
    ask,
    printed,
    /** In the shape of `expectedPlaces`, with the player apart, and each entity's number of meshes. */
    async places() {
      const found = await ask('places');
      const { '@player': player, ...entities } = Object.fromEntries(found.entities);
      const doodads = {};
      for (const [look, matrix] of found.doodads)
        (doodads[look.replace('doodad:', '')] ??= []).push(matrix);
      const parts = Object.fromEntries(found.entities.map(([id, , count]) => [id, count]));
      return { entities, doodads, player, parts, scenery: found.scenery };
    },
    /** Fails if a sanitizer has found anything. */
    async close() {
      child.stdin.end();
      const { status, output } = await ended;
      assert.equal(status, 0, output);
    },
  };
}

export function readPpm(path) {
  const bytes = readFileSync(path);
  const [head, width, height] = /^P6\n(\d+) (\d+)\n255\n/.exec(bytes.toString('latin1', 0, 30));
  return { width: +width, height: +height, channels: 3, data: bytes.subarray(head.length) };
}
