// What a user waits for, each from the files on the disk to the result.
import assert from 'node:assert/strict';
import { Command } from 'commander';
import { addBake } from '../src/cli/commands/bake';
import { addCheck } from '../src/cli/commands/check';
import { addPack } from '../src/cli/commands/pack';
import { builtInRegistry } from '../src/core/base/registry';
import { loadCollisionModels } from '../src/core/io/models/loadCollision';
import { loadScripts } from '../src/core/io/project/loadScripts';
import { DoodadBatch } from '../src/core/scene/doodads/sceneCell';
import { changedIds, resolveScene, type Scene } from '../src/core/scene/level/scene';
import { loadSolids, solidsOf } from '../src/core/scene/solids/solids';
import { readGround } from '../src/core/scene/terrain/ground';
import { projectOfFile, readLevelFile } from '../src/node/recordFiles';
import { loadLevel } from '../src/node/runtime';
import { Game } from '../src/runtime/game';

/** Runs the command line in this process, without its printing. */
export async function hillfort(...args: string[]): Promise<void> {
  const program = new Command();
  for (const add of [addBake, addCheck, addPack]) add(program, builtInRegistry);
  const { log } = console;
  console.log = () => undefined;
  try {
    await program.parseAsync(args, { from: 'user' });
  } finally {
    console.log = log;
  }
  assert.ok(!process.exitCode, `hillfort ${args.join(' ')} failed.`);
}

/** Works out all that a view draws of a Scene, as far as it differs from the last. */
export function readForView(scene: Scene, last?: Scene): void {
  for (const id of changedIds(last?.entities, scene.entities)) {
    const entity = scene.entities.get(id);
    assert.ok(!entity || (entity.world && entity.archetype.visuals('editor')));
  }
  const solids = solidsOf(scene);
  for (const id of changedIds(last && solidsOf(last), solids))
    for (const { mesh } of solids.get(id) ?? []) assert.ok(mesh);
  for (const id of changedIds(last?.doodads, scene.doodads)) {
    const { doodads } = scene.doodads.get(id) ?? {};
    if (doodads) for (const batch of DoodadBatch.allIn(scene.level, doodads)) batch.matrices();
  }
}

async function open(file: string): Promise<Scene> {
  const [{ doc }, { catalog }] = [await readLevelFile(file), await projectOfFile(file)];
  const scene = resolveScene(doc, catalog);
  await loadSolids(scene);
  readGround(scene.level);
  readForView(scene);
  return scene;
}

async function play(file: string): Promise<void> {
  const [{ doc: level }, { files, catalog }] = [
    await readLevelFile(file),
    await projectOfFile(file),
  ];
  const context = { files, warn: assert.fail };
  const game = await Game.start({
    level,
    catalog,
    scripts: await loadScripts(files, catalog),
    collisionModels: await loadCollisionModels(context, resolveScene(level, catalog)),
  });
  game.tick();
  game.dispose();
}

const check = (file: string): Promise<void> => hillfort('check', file);
const bake = (file: string): Promise<void> => hillfort('bake', file, '--force');

async function ship(file: string): Promise<void> {
  await check(file);
  await bake(file);
  await loadLevel(file.replace(/json$/, 'bin'));
}

export const JOBS = { open, check, bake, play, ship };
export type Job = keyof typeof JOBS;
